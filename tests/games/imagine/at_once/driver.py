"""All at once in a room on a fake clock, played by name."""

from msgspec.structs import replace

from seethrough.api import at_once, imagine
from seethrough.room import events
from tests.games.imagine.driver import pieces
from tests.support.party import Party, lobby

FOUR = ("ana", "ben", "cy", "di")


def crowd(size):
    return ("ana", *(f"p{n}" for n in range(1, size)))


def begun(names=FOUR, *, teams=0, pack=None, bot_levels=(), seed=1, advised=False, **settings):
    game = Game(replace(lobby(*names, bot_levels=bot_levels, seed=seed).room, advised=advised))
    game.connect("tv")
    for name in names:
        game.happen(events.Measured(name, 0))
    game.host(events.Configure(imagine.Settings(style="at_once", **settings)))
    game.host(events.FormTeams(teams))
    if pack:
        game.host(events.UsePack("ours"), pack=pack)
    game.host(events.Start(0), pack=pack)
    return game


def built(names=FOUR, **options):
    """Everybody has built, and the first pictures are on show."""
    game = begun(names, **options)
    game.build(*names)
    return game


class Game(Party):
    def __init__(self, room):
        super().__init__(room)
        self._ids = iter(range(1000, 10**9))
        self.answers = {}

    def host(self, request, **supplies):
        assert self.ask("ana", request, **supplies) is None

    def scene(self, name="tv"):
        return self.view(name).table.game.scene

    def move(self, name, kind, *fields):
        move = kind(self.view(name).table.game.round, *fields)
        return self.ask(name, events.MakeMove(1, self.seat(name), move))

    def build(self, *names, cards=("oval",)):
        for name in names:
            assert self.move(name, imagine.Choose, 1) is None
            self.answers[self.seat(name)] = self.scene(name).enigma.answer
            assert self.move(name, imagine.Arrange, pieces(*cards)) is None
        for name in names:
            assert self.move(name, at_once.Done) is None

    def on_show(self, name="tv"):
        return self.scene(name).own

    def named(self, seats):
        return [self.room.seat(seat).name for seat in seats]

    def cast(self, name="tv"):
        """The maker's name, and then each guesser's."""
        return self.named((self.on_show(name).maker, *self.on_show(name).guessers))

    def solve(self, *names):
        for name in names:
            assert self.move(name, imagine.Guess, self.answers[self.on_show(name).maker]) is None

    def circles(self):
        return [self.named(seats) for seats in self.room.sitting.state.phase.circles]

    def recorded(self, kind):
        return [record.body for record in self.records if record.kind == kind]
