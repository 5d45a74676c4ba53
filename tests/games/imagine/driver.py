"""A game of Imagine on a fake clock, played by name."""

from msgspec.structs import replace

from seethrough.games.imagine import GAME, moves
from seethrough.games.imagine.state import Settings
from seethrough.games.imagine.view import Acting, Calling, Choosing, Revealing, gallery, review
from seethrough.kernel.contract import (
    Participant,
    Play,
    PlayersChanged,
    Refusal,
    Supplies,
    Timeout,
    Viewer,
    remembered,
)
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose

THREE = ("ana", "ben", "cy")
FOUR = (*THREE, "di")
AN_HOUR = 3_600_000


def pieces(*cards, colour=None, **pose):
    """A picture of these cards, back to front, all lying the same way."""
    lying = Pose(**{"x": 1200, "y": 1200} | pose)
    return tuple(Piece(id_, card, lying, colour=colour) for id_, card in enumerate(cards))


def dealt(
    players=THREE, *, seed=1, memory=None, teams=None, round_trips=None, young=(), **settings
):
    """A game that has just begun. The first player starts, unless `starter` says otherwise."""
    seats = {name: seat for seat, name in enumerate(players, start=1)}
    seated = tuple(
        Participant(
            seat,
            team=(teams or {}).get(name),
            round_trip=(round_trips or {}).get(name, 0),
            young=name in young,
        )
        for name, seat in seats.items()
    )
    state = GAME.start(Settings(**{"starter": 1} | settings), seated, seed, Supplies(memory or {}))
    return state if isinstance(state, Refusal) else Table(seats, state, memory)


def announced(players=THREE, *, enigma="elephant", **options):
    """A game whose first clue has been announced, with nothing laid yet."""
    table = dealt(players, **options)
    table.call(1)
    lines = (enigma, *table.state.phase.lines[1:])
    table.state = replace(table.state, phase=replace(table.state.phase, lines=lines))
    assert table.announce() is None
    return table


def imagine(players=THREE, **options):
    """A game whose first giver has laid a card. The enigma is "elephant" unless one is named."""
    table = announced(players, **options)
    assert table.lay("oval") is None
    return table


class Table:
    """Each action returns the code that it was refused with, or None."""

    def __init__(self, seats, state, memory=None):
        self.records = []
        self._earlier = memory or {}
        self.seats = seats
        self.state = state
        self.now = 0

    def view(self, *names):
        """With no name, what a screen without a seat shows."""
        viewer = Viewer(tuple(self.seats[name] for name in names))
        seen = GAME.view(self.state, viewer)
        return (
            seen if self.winners is None else review(seen, gallery(self.recorded("turn"), viewer))
        )

    def recorded(self, kind):
        return [record.body for record in self.records if record.kind == kind]

    def names(self, seats):
        return [name for seat in seats for name, own in self.seats.items() if own == seat]

    def guesses(self, *names):
        return [attempt.text for attempt in self.view(*names).scene.attempts]

    @property
    def scene(self):
        return self.view().scene

    @property
    def giver(self):
        return self.names([self.view().giver])[0]

    @property
    def caller(self):
        return self.names([self.scene.caller])[0]

    @property
    def guessers(self):
        return self.names(self.view().guessers)

    @property
    def card(self):
        return self.view(self.giver).scene.card

    @property
    def answer(self):
        return self.view(self.giver).scene.answer

    @property
    def ending(self):
        """How the turn has ended, or None if it has not."""
        return self.scene.turn.ending if isinstance(self.scene, Revealing) else None

    @property
    def solvers(self):
        return self.names(self.scene.turn.solvers)

    @property
    def memory(self):
        return remembered(self._earlier, GAME.memory(self.state))

    @property
    def scores(self):
        sides = GAME.scoreboard(self.state).standings
        return {"+".join(self.names(side.seats)): side.score for side in sides}

    @property
    def winners(self):
        seats = GAME.scoreboard(self.state).winners
        return None if seats is None else self.names(seats)

    def send(self, event):
        result = GAME.step(self.state, event, self.now)
        if isinstance(result, Refusal):
            return result.code
        self.state = result.state
        self.records += result.records
        return None

    def wait(self, millis):
        until = self.now + millis
        while (due := GAME.deadline(self.state)) is not None and due <= until:
            self.move_on()
        self.now = until

    def move_on(self):
        """Waits for the next deadline."""
        self.now = max(self.now, GAME.deadline(self.state))
        assert self.send(Timeout()) is None

    def call(self, number, *, by=None):
        return self._play(by or self.caller, moves.Call, number)

    def choose(self, number, *, by=None):
        return self._play(by or self.giver, moves.Choose, number)

    def announce(self, *, by=None):
        return self._play(by or self.giver, moves.Announce)

    def invent(self, answer, clue, *, by=None):
        return self._play(by or self.giver, moves.Invent, answer, clue)

    def arrange(self, picture, *, by=None):
        return self._play(by or self.giver, moves.Arrange, picture)

    def lay(self, *cards, by=None, **how):
        return self.arrange(pieces(*cards, **how), by=by)

    def guess(self, name, text):
        return self._play(name, moves.Guess, text)

    def award(self, *names, by=None):
        return self._play(by or self.giver, moves.Award, tuple(self.seats[n] for n in names))

    def vote(self, name, proposal, *, agree=True):
        return self._play(name, moves.Vote, proposal, agree)

    def give_up(self, *, by=None):
        return self._play(by or self.giver, moves.GiveUp)

    def begin_acting(self):
        """Plays on until the giver has laid a card."""
        if isinstance(self.scene, Calling):
            self.move_on()
        if isinstance(self.scene, Choosing):
            assert self.announce() is None
        assert isinstance(self.scene, Acting)
        assert self.lay("oval") is None

    def turn(self, *solvers):
        """Plays a whole turn, which these players solve or else nobody does. Returns its answer."""
        self.begin_acting()
        answer = self.answer
        assert (self.award(*solvers) if solvers else self.give_up()) is None
        self.move_on()
        return answer

    def turns(self, *solvers):
        """Plays one turn for each name, or None, and returns who gave."""
        givers = []
        for solver in solvers:
            givers.append(self.giver)
            self.turn(*filter(None, [solver]))
        return givers

    def join(self, name, **marks):
        self.seats[name] = len(self.seats) + 1
        self.send(PlayersChanged((*self.state.players, Participant(self.seats[name], **marks))))

    def leave(self, name):
        staying = tuple(p for p in self.state.players if p.seat != self.seats[name])
        self.send(PlayersChanged(staying))

    def drop(self, *names):
        self._set_present(names, present=False)

    def come_back(self, *names):
        self._set_present(names, present=True)

    def _set_present(self, names, *, present):
        seats = {self.seats[name] for name in names}
        players = (
            replace(p, present=present, watching=present) if p.seat in seats else p
            for p in self.state.players
        )
        self.send(PlayersChanged(tuple(players)))

    def _play(self, name, move, *fields):
        return self.send(Play(self.seats[name], move(self.state.round, *fields)))
