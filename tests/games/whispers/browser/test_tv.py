"""Whispers' stage, as it is read from a sofa."""

import asyncio
import re

from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.games.whispers.browser.company import PICTURE

UNHURRIED = {"pace": "host", "build_seconds": 240, "name_seconds": 90}
WORDY = "ein Schlittschuhläufer, der im Mondschein Würstchen brät"
LONGEST = "two penguins who have missed the last bus home from the fair"


def take_step(crowd, names, step, words=None):
    async def take(phone):
        await phone.until(lambda view: view["table"] and phone.game["step"] == step)
        scene = phone.game["scene"]["type"]
        if scene == "naming":
            assert await phone.move("whispers.name", text=words) is None
            return
        if scene == "choosing":
            assert await phone.move("whispers.write", text=words) is None
        assert await phone.move("whispers.arrange", picture=PICTURE) is None
        assert await phone.move("whispers.done") is None

    async def together():
        await asyncio.gather(*(take(crowd.phones[name]) for name in names))

    crowd.run(together())


def scene_of(crowd, phone):
    return crowd.view(phone)["table"]["game"]["scene"]


def like(crowd, phone, index):
    """Unless the link is this player's own."""
    chain = scene_of(crowd, phone)["chain"]["number"]
    assert crowd.run(phone.move("whispers.like", chain=chain, link=index)) in {None, "own_step"}


def skip(crowd, times=1):
    for _ in range(times):
        crowd.order("skip")


def test_four_work_in_secret_and_then_see_a_chain_step_by_step(party, watch):
    names = NAMES[:4]
    with Crowd.at(party, names, "whispers") as crowd:
        tv = party.tv()
        pictures = tv.page.get_by_role("img", name="Picture made of")
        watch(tv, "The next player names it.")
        crowd.run(crowd.host.start(**UNHURRIED))
        take_step(crowd, names[:2], 1, "owl")
        watch(tv, "Done: 2 of 4")
        expect(tv.page.get_by_role("img", name="done")).to_have_count(2)
        expect(pictures).to_have_count(0)
        expect(tv.page.get_by_text("owl")).to_have_count(0)
        take_step(crowd, names[2:], 1, "owl")
        for step, words in enumerate(["a sad potato", None, "Owl"], 2):
            take_step(crowd, names, step, words)

        watch(tv, "began with")
        caption, words = tv.page.get_by_text("began with"), tv.page.get_by_text("owl", exact=True)
        assert caption.bounding_box()["y"] < words.bounding_box()["y"]
        expect(pictures).to_have_count(0)
        skip(crowd)
        watch(tv, "Built from")
        expect(tv.page.get_by_text("a sad potato")).to_have_count(0)
        skip(crowd, 3)
        for phone in crowd.phones.values():
            like(crowd, phone, 3)
        expect(tv.page.get_by_role("img", name="3 likes")).to_be_visible()
        watch(tv, " saw")
        skip(crowd)
        watch(tv, "It survived!")
        expect(tv.page.get_by_role("figure")).to_have_count(4)


def test_a_wordy_crowd_sees_its_favourites_and_a_finale(party, watch):
    names = NAMES[:9]
    with Crowd.at(party, names, "whispers") as crowd:
        tv = party.tv()
        crowd.run(crowd.host.start(**UNHURRIED))
        take_step(crowd, names[3:], 1, WORDY)
        watch(tv, "Waiting for")
        take_step(crowd, names[:3], 1, WORDY)
        for step, words in enumerate([WORDY, None, "a sad potato", None, LONGEST], 2):
            take_step(crowd, names, step, words)

        for phone in list(crowd.phones.values())[:2]:
            like(crowd, phone, 1)
        expect(tv.page.get_by_role("figure")).to_have_count(2)
        watch(tv, "Best liked so far")
        while scene_of(crowd, crowd.host)["among"] != "best":
            skip(crowd)
        watch(tv, "Best liked: number 2")
        skip(crowd, 6)
        watch(tv, " saw")
        skip(crowd)
        watch(tv, "Lost on the way!")


def test_a_classroom_is_not_told_whose_words_they_were(party, watch):
    names = NAMES[:4]
    with Crowd.at(party, ["Teacher"], "whispers") as crowd:
        crowd.teach(names)
        tv = party.tv()
        crowd.run(crowd.host.start(**UNHURRIED))
        for step, words in enumerate(["owl", "a sad potato", None, "a boot"], 1):
            take_step(crowd, names, step, words)
        skip(crowd, 2)
        watch(tv, re.compile(r"Somebody\W* saw"))
        expect(tv.page.locator(".parlour-speaker .avatar, [data-mood]")).to_have_count(0)
        skip(crowd, 3)
        watch(tv, "Lost on the way!")
        signed = tv.page.get_by_role("figure").filter(has=tv.page.locator(".tv-plate"))
        expect(signed).to_have_count(2)
        expect(signed.locator(".parlour-bubble")).to_have_count(0)
