"""Players of Whispers who are only sockets, and a real page's part in the steps."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.browser.links import beside_the_test
from tests.support.phone import Phones

PICTURE = [[1, "star", [900, 900]], [2, "wheel", [1500, 1400]]]
_STORY = """[...document.querySelectorAll(".brief, .telling > [role=status]")]
    .map((line) => line.textContent).join()"""


def company(party, names, words):
    """They take each step at once, always with these words, and like the first picture shown."""

    @asynccontextmanager
    async def playing():
        async with Phones(party.server) as phones:
            seated = [await phones.join(party.room_path[3:], name) for name in names]
            players = [asyncio.create_task(_play(phone, words)) for phone in seated]
            yield
            for player in players:
                if not player.cancel():
                    player.result()

    return beside_the_test(playing())


async def _play(phone, words):
    round_ = None
    while True:
        while not phone.view["table"] or phone.game["round"] == round_:
            # A page that is being read all over can keep the others waiting for long.
            with suppress(TimeoutError):
                await phone.expect("update")
        round_, scene = phone.game["round"], phone.game["scene"]
        if scene["type"] == "revealing":
            refusal = await phone.move("whispers.like", chain=scene["chain"]["number"], link=1)
            assert refusal in {None, "too_late"}
            return
        if scene["type"] == "naming":
            assert await phone.move("whispers.name", text=words) is None
            continue
        if scene["type"] == "choosing":
            assert await phone.move("whispers.write", text=words) is None
        assert await phone.move("whispers.arrange", picture=PICTURE) is None
        assert await phone.move("whispers.done") is None


def start_unhurried(host):
    for option in "Host’s pace", "240 s", "90 s":
        host.choose(option)
    host.press("Start game")


def build(guest):
    guest.page.get_by_role("group", name="Cards").get_by_role("button").first.press("Enter")
    guest.press("Done")


def name(guest, words):
    box = guest.page.get_by_role("textbox", name="What is this?")
    box.fill(words)
    box.press("Enter")


def go_on(host, times=1):
    """Each press waits for the story to move, since a skip names the moment that it ends."""
    for _ in range(times):
        before = host.page.evaluate(_STORY)
        host.press("Next")
        host.page.wait_for_function(f"(before) => {_STORY} !== before", arg=before)
