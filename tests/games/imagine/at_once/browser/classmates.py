"""A crowd that knows how to play All at once."""

import asyncio

from seethrough.pictures.cards import cards
from tests.browser.crowd import Crowd


def classmates(party, names):
    return Classmates.at(party, names, "imagine")


def picture_of(number):
    """Three cards, which differ from one player to the next."""
    box = list(cards())
    return [
        [n, box[(number + 17 * n) % len(box)], [600 + 600 * n, 1200, 0, 100, False, 0, 0, 0]]
        for n in range(3)
    ]


class Classmates(Crowd):
    def __init__(self, loop, sockets):
        super().__init__(loop, sockets)
        self.answers = {}
        """By the name of whoever built each."""

    def start(self, **settings):
        self.run(self.host.start(style="at_once", unhurried=True, build_seconds=300, **settings))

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
        return self.view(phone)["table"]["game"]["scene"]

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
