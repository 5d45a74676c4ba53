"""Players without pages, so that one browser can sit in a full class.

Their sockets live in a thread of their own, since Playwright's event loop shares with no other.
"""

import asyncio
from contextlib import contextmanager
from threading import Thread

from seethrough.pictures.cards import cards
from tests.support.phone import Phones


@contextmanager
def classmates(party, names):
    """They join the party's room. If it has none, the first of them opens one."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    mates = Classmates(loop, Phones(party.server))
    try:
        mates.run(mates.arrive(names, party.room_path))
        party.room_path = f"/r/{mates.code}"
        yield mates
    finally:
        mates.run(mates.sockets.aclose())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def picture_of(number):
    """Three cards, which differ from one player to the next."""
    box = list(cards())
    return [
        [n, box[(number + 17 * n) % len(box)], [600 + 600 * n, 1200, 0, 100, False, 0, 0, 0]]
        for n in range(3)
    ]


class Classmates:
    def __init__(self, loop, sockets):
        self._loop = loop
        self.sockets = sockets
        self.phones = {}
        self.answers = {}
        """By the name of whoever built each."""

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def arrive(self, names, path):
        await self.sockets.__aenter__()
        if path is None:
            self.host = self.phones[names[0]] = await self.sockets.host(names[0], "imagine")
        self.code = path.removeprefix("/r/") if path else self.host.code
        for name in names[len(self.phones) :]:
            self.phones[name] = await self.sockets.join(self.code, name)

    def start(self, **settings):
        self.run(self.host.start(style="at_once", unhurried=True, build_seconds=300, **settings))

    def order(self, kind, **fields):
        """The host's."""
        self.scene(self.host)
        if kind == "skip":
            fields["round"] = self.host.view["table"]["scores"]["round"]
        number = self.host.view["game_number"]
        assert self.run(self.host.ask(kind, game_number=number, **fields)) is None

    def skip_until(self, phone, reached):
        """Leaves the game paused, since a running clock would move it on between two skips."""
        self.order("pause", paused=True)
        while not reached(self.scene(phone)):
            self.order("skip")

    def maker_of(self, phone, number):
        """Waits for that picture of the phone's circle."""
        self.run(phone.see_scene("showing"))
        self.run(phone.until(lambda _: phone.game["scene"]["own"]["number"] == number))
        return self.name_of(phone.game["scene"]["own"]["maker"])

    def scene(self, phone):
        """As it is now. A request that changes nothing brings the phone's view up to date."""
        self.run(phone.ask("start", game_number=0))
        return phone.game["scene"]

    def build(self, invented=None, names=None):
        """Each of these, or everybody, takes their first secret, or else writes this one."""

        async def build(number, name, phone):
            # Its view may be of the round before.
            await phone.ask("start", game_number=0)
            offers = (await phone.see_scene("making"))["offers"]
            self.answers[name] = invented or offers[0]["answer"]
            if invented:
                clue = "Essen & Trinken"
                assert await phone.move("imagine.invent", answer=invented, clue=clue) is None
            else:
                assert await phone.move("imagine.choose", number=1) is None
            assert await phone.move("imagine.arrange", picture=picture_of(number)) is None
            assert await phone.move("imagine.done") is None

        async def together():
            builders = enumerate(self.phones if names is None else names)
            await asyncio.gather(*(build(n, name, self.phones[name]) for n, name in builders))

        self.run(together())

    def keep_passing(self):
        """Returns at once. Its future ends with the game, and until then the sockets are busy."""

        async def keep_passing(phone):
            def may_pass():
                shown, seat = phone.game["scene"].get("own"), phone.view["you"]["seats"][0]
                on_show = shown and not shown["closed"]
                return on_show and seat in shown["guessers"] and seat not in shown["passed"]

            def is_over():
                return phone.game["scene"]["type"] == "gallery"

            while not is_over():
                if may_pass():
                    assert await phone.move("imagine.pass") is None
                await phone.until(lambda _: is_over() or may_pass())

        async def together():
            await asyncio.gather(*map(keep_passing, self.phones.values()))

        return asyncio.run_coroutine_threadsafe(together(), self._loop)

    def name_of(self, seat):
        return next(each["name"] for each in self.host.view["seats"] if each["id"] == seat)

    def circle_of(self, name):
        """The classmates who are shown the same pictures as that player."""
        for phone in self.phones.values():
            self.run(phone.see_scene("showing"))
            shown = phone.game["scene"]["own"]
            names = [self.name_of(seat) for seat in (shown["maker"], *shown["guessers"])]
            if name in names:
                return [self.phones[each] for each in names if each != name]
        raise AssertionError(f"{name} is in no circle.")

    def move(self, phone, kind, **fields):
        self.scene(phone)
        return self.run(phone.move(kind, **fields))
