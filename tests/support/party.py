"""A room on a fake clock. Each person has one device, which goes by their name."""

from itertools import count

from seethrough import bots
from seethrough.games.invisible.cards import answer
from seethrough.games.invisible.moves import TouchToken
from seethrough.games.invisible.state import Settings
from seethrough.games.invisible.view import FaceUp
from seethrough.kernel.contract import Refusal
from seethrough.room import events, rules
from seethrough.room.view import views
from seethrough.store.format import Snapshot, record, restore


def lobby(host="ana", *guests, bot_levels=(), seed=1, **settings):
    party = Party(rules.open_room("BCDFG", seed, "invisible", host, host))
    party.connect(host)
    for guest in guests:
        assert party.join(guest) is None
    for level in bot_levels:
        assert party.ask(host, events.AddBot(level)) is None
    assert party.ask(host, events.Configure(Settings(**settings))) is None
    return party


def playing(host="ana", *guests, **options):
    """A room whose first card has just been turned up."""
    party = lobby(host, *guests, **options)
    assert party.ask(host, events.Start(0)) is None
    party.next_card()
    return party


class Party:
    """Each action returns the code that it was refused with, or None."""

    def __init__(self, room):
        self.room = room
        self.now = 0
        self._saved = Snapshot(room, 0)
        self._ids = count(1)

    def view(self, device=None):
        return next(views(self.room, [device or self.room.host]))

    def seat(self, name):
        return next(seat.id for seat in self.room.seats if seat.name == name)

    @property
    def names(self):
        return [seat.name for seat in self.view().seats]

    @property
    def table(self):
        return self.view().table

    @property
    def middle(self):
        return self.table.game.middle

    @property
    def scores(self):
        return {self.room.seat(s.seats[0]).name: s.score for s in self.table.scores.standings}

    def happen(self, event):
        result = rules.step(self.room, event, self.now)
        if isinstance(result, Refusal):
            return result.code
        self.room = result.state
        if result.save:
            self._saved = Snapshot(self.room, self.now)
        return None

    def ask(self, device, request, *, command=None):
        return self.happen(events.Asked(device, command or next(self._ids), request))

    def connect(self, device, *, hidden=False):
        self.happen(events.Connected(device, hidden))

    def disconnect(self, device):
        self.happen(events.Disconnected(device))

    def join(self, device, name=None):
        self.connect(device)
        return self.ask(device, events.Join(device if name is None else name))

    def right_touch(self, name, after=0):
        move = TouchToken(self.table.game.round, answer(self.middle.face.showing), after)
        return events.MakeMove(self.room.games_started, self.seat(name), move)

    def crash(self):
        """Loses whatever was not saved, and loads the rest."""
        snapshot = restore(record(self._saved))
        self.room, self.now = snapshot.room, snapshot.clock
        self.happen(events.Restarted())

    def _coming(self):
        coming = [(plan.at, events.BotMoved(plan.request)) for plan in bots.plans(self.room)]
        if (due := rules.deadline(self.room)) is not None:
            coming.append((due, events.TimePassed()))
        return min(coming, key=lambda entry: entry[0], default=None)

    def move_on(self):
        """Waits for the next deadline or bot."""
        at, event = self._coming()
        self.now = max(self.now, at)
        assert self.happen(event) is None

    def wait(self, millis):
        until = self.now + millis
        while (coming := self._coming()) and coming[0] <= until:
            self.move_on()
        self.now = until

    def next_card(self):
        while not isinstance(self.middle, FaceUp):
            self.move_on()
