"""A game of Whispers on a fake clock, played by seat number."""

from msgspec.structs import replace

from seethrough.games.whispers import GAME, moves, view
from seethrough.games.whispers.state import Settings
from seethrough.kernel.contract import (
    Participant,
    Play,
    PlayersChanged,
    Refusal,
    Skip,
    Supplies,
    Timeout,
    Viewer,
)
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose


def signed(seat, step=1):
    """A picture that tells who made it, and in which step."""
    return (Piece(1, "oval", Pose(1700 + seat, 2300 + step)),)


class Table:
    """Each action returns the code that it was refused with, or None."""

    def __init__(self, size=4, *, languages=(), teams=(), pack=None, seed=1, **settings):
        spoken, sides = dict(enumerate(languages, 1)), dict(enumerate(teams, 1))
        self.players = tuple(
            Participant(seat, team=sides.get(seat), language=spoken.get(seat, "en"))
            for seat in range(1, size + 1)
        )
        self.state = GAME.start(Settings(**settings), self.players, seed, Supplies({}, pack))
        self.now = 0
        self.records = []

    def happen(self, event):
        result = GAME.step(self.state, event, self.now)
        if isinstance(result, Refusal):
            return result.code
        self.state = result.state
        self.records += result.records
        return None

    def view(self, seat=None):
        """Without a seat, the TV's."""
        language = next((each.language for each in self.players if each.seat == seat), "en")
        return GAME.view(self.state, Viewer((seat,) if seat else (), language))

    def scene(self, seat=None):
        return self.view(seat).scene

    @property
    def seats(self):
        return [player.seat for player in self.players]

    @property
    def scores(self):
        return [side.score for side in GAME.scoreboard(self.state).standings]

    @property
    def winners(self):
        return GAME.scoreboard(self.state).winners

    @property
    def chains(self):
        return view.gallery([record.body for record in self.records], Viewer()).chains

    def move(self, seat, kind, *fields):
        return self.happen(Play(seat, kind(self.view().round, *fields)))

    def wait(self, milliseconds=None):
        """Without a number, until the next deadline."""
        until = GAME.deadline(self.state) if milliseconds is None else self.now + milliseconds
        until = max(until, self.now)
        while (due := GAME.deadline(self.state)) is not None and due <= until:
            self.now = max(self.now, due)
            assert self.happen(Timeout()) is None
        self.now = until

    def skip(self):
        return self.happen(Skip(self.view().round))

    def reseat(self, players):
        self.players = tuple(players)
        assert self.happen(PlayersChanged(self.players)) is None

    def join(self, seat):
        self.reseat((*self.players, Participant(seat)))

    def leave(self, seat):
        self.reseat(player for player in self.players if player.seat != seat)

    def connect(self, seat, *, present):
        self.reseat(replace(p, present=present) if p.seat == seat else p for p in self.players)

    def work(self, seat, words=None):
        """Takes this step, with words and a picture that tell who made them."""
        step = self.view().step
        words = words or f"said {seat} in {step}"
        if isinstance(self.scene(seat), view.Naming):
            assert self.move(seat, moves.Name, words) is None
            return
        if isinstance(self.scene(seat), view.Choosing):
            assert self.move(seat, moves.Write, words) is None
        assert self.move(seat, moves.Arrange, signed(seat, step)) is None
        assert self.move(seat, moves.Done) is None

    def play_step(self, words=None, *, without=()):
        step = self.view().step
        for seat in self.view().workers:
            if seat not in without:
                self.work(seat, words)
        if self.view().step == step:
            self.wait()

    def play_steps(self, words=None):
        while self.view().step:
            self.play_step(words)
        return self

    def watch(self):
        """Lets the reveal run to the end of the game."""
        while self.winners is None:
            self.wait()
        return self
