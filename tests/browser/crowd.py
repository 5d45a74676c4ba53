"""Players without pages, so that one browser can sit in a full room.

Their sockets live in a thread of their own, since Playwright's event loop shares with no other.
"""

import asyncio
from contextlib import contextmanager
from threading import Thread

from tests.browser.legibility import LONG_NAME
from tests.support.phone import Phones

_FIRST = [
    "Ana",
    "Ben",
    "Chloé",
    "Dmitri",
    "Emeka",
    "Fatima",
    "Gus",
    "Hyun-woo",
    "Inès",
    "Jamal",
    "Katharina",
    "Leo",
]
NAMES = ["Ana", LONG_NAME, *_FIRST[1:], *(f"{n} {c}." for c in "KMW" for n in _FIRST)][:48]
"""A class, with a name as long as any may be."""


class Crowd:
    def __init__(self, loop, sockets):
        self._loop = loop
        self.sockets = sockets
        self.phones = {}

    @classmethod
    @contextmanager
    def at(cls, party, names, game):
        """They join the party's room. If it has none, the first of them opens one."""
        loop = asyncio.new_event_loop()
        thread = Thread(target=loop.run_forever)
        thread.start()
        crowd = cls(loop, Phones(party.server))
        try:
            crowd.run(crowd.sockets.__aenter__())
            if party.room_path is None:
                crowd.host = crowd.phones[names[0]] = crowd.run(crowd.sockets.host(names[0], game))
                party.room_path = f"/r/{crowd.host.code}"
            crowd.code = party.room_path.removeprefix("/r/")
            crowd.join(names[len(crowd.phones) :])
            yield crowd
        finally:
            crowd.run(crowd.sockets.aclose())
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def join(self, names):
        for name in names:
            self.phones[name] = self.run(self.sockets.join(self.code, name))

    def teach(self, pupils):
        """Its only player so far becomes the teacher of these."""
        assert self.run(self.host.ask("classroom", on=True)) is None
        self.phones.clear()
        self.join(pupils)

    def view(self, phone):
        """As it is now. A request that changes nothing brings the phone's view up to date."""
        self.run(phone.ask("to_lobby", game_number=0))
        return phone.view

    def order(self, kind, **fields):
        """The host's, about the game on the table."""
        view = self.view(self.host)
        if kind == "skip":
            fields["round"] = view["table"]["scores"]["round"]
        assert self.run(self.host.ask(kind, game_number=view["game_number"], **fields)) is None
