"""A game of Invisible on a fake clock, played by name."""

from msgspec.structs import replace

from seethrough.games.invisible import GAME
from seethrough.games.invisible.cards import TOKENS, Card, answer
from seethrough.games.invisible.moves import Draw, StillLooking, TouchToken, Wake
from seethrough.games.invisible.racing import seen_by
from seethrough.games.invisible.state import Settings
from seethrough.games.invisible.view import FaceUp
from seethrough.kernel.contract import Participant, Play, PlayersChanged, Refusal, Timeout, Viewer


def missing(thing):
    return Card("wizard", dressed=True, odd_one=thing)


def only(thing):
    return Card("wizard", dressed=False, odd_one=thing)


EVERYTHING = missing(None)
NOTHING = only(None)


def dealt(players=("ana", "ben"), *, seed=1, teams=None, round_trips=None, **settings):
    """A game whose first card is still face down."""
    seats = {name: seat for seat, name in enumerate(players, start=1)}
    seated = tuple(
        Participant(seat, team=(teams or {}).get(name), round_trip=(round_trips or {}).get(name, 0))
        for name, seat in seats.items()
    )
    state = GAME.start(Settings(**settings), seated, seed)
    return state if isinstance(state, Refusal) else Table(seats, state)


def invisible(players=("ana", "ben"), *, top_card=None, **options):
    """A game whose first card has just been turned up."""
    table = dealt(players, **options)
    if top_card:
        others = [card for card in table.state.pile if card != top_card]
        table.state = replace(table.state, pile=(top_card, *others)[: len(table.state.pile)])
    table.next_card()
    return table


class Table:
    """Each action returns the code that it was refused with, or None."""

    def __init__(self, seats, state):
        self.seats = seats
        self.state = state
        self.now = 0
        self._shown_at = 0

    def view(self, *names):
        """With no names, as a TV sees it once every page has shown the card."""
        state = self.state
        for seat in () if names else self.seats.values():
            state = seen_by(state, seat)
        return GAME.view(state, Viewer(tuple(self.seats[name] for name in names)))

    def names(self, seats):
        return [name for seat in seats for name, own in self.seats.items() if own == seat]

    @property
    def middle(self):
        return self.view().middle

    @property
    def right_token(self):
        return answer(self.middle.face.showing)

    @property
    def wrong_token(self):
        return next(token for token in TOKENS if token != self.right_token)

    @property
    def scores(self):
        sides = GAME.scoreboard(self.state).standings
        return {"+".join(self.names(side.seats)): side.score for side in sides}

    @property
    def hands(self):
        return {self.names([seat])[0]: size for seat, size in self.view().hands.items()}

    @property
    def winners(self):
        seats = GAME.scoreboard(self.state).winners
        return None if seats is None else self.names(seats)

    def send(self, event):
        result = GAME.step(self.state, event, self.now)
        if isinstance(result, Refusal):
            return result.code
        self.state = result.state
        if isinstance(self.middle, FaceUp):
            self._shown_at = self.middle.opened
        return None

    def wait(self, millis):
        until = self.now + max(millis, 0)
        while (due := GAME.deadline(self.state)) is not None and due <= until:
            self.move_on()
        self.now = until

    def move_on(self):
        """Waits for the next deadline."""
        self.now = max(self.now, GAME.deadline(self.state))
        assert self.send(Timeout()) is None

    def next_card(self):
        """Waits until a card is face up."""
        while not isinstance(self.middle, FaceUp):
            self.move_on()

    def touch(self, name, token, *, after, lag=0):
        move = TouchToken(self.state.round, token, after)
        self.wait(self._shown_at + after + lag - self.now)
        return self._play(name, move)

    def keep_looking(self):
        """Every page that has been given a time to beat says that it has not beaten it."""
        for name, seat in self.seats.items():
            middle = self.view(name).middle
            if isinstance(middle, FaceUp) and seat in middle.to_beat:
                self.wait(middle.opened + middle.to_beat[seat] - self.now)
                assert (
                    self._play(name, StillLooking(self.state.round, middle.to_beat[seat])) is None
                )

    def take(self, name, *, rightly=True):
        """This player alone touches the next card."""
        self.next_card()
        token = self.right_token if rightly else self.wrong_token
        assert self.touch(name, token, after=500) is None
        self.keep_looking()

    def let_time_out(self):
        self.next_card()
        self.move_on()

    def draw(self, name):
        return self._play(name, Draw(self.state.round))

    def wake(self, name):
        return self._play(name, Wake(self.state.round))

    def join(self, name):
        self.seats[name] = len(self.seats) + 1
        self.send(PlayersChanged((*self.state.players, Participant(self.seats[name]))))

    def leave(self, name):
        staying = tuple(p for p in self.state.players if p.seat != self.seats[name])
        self.send(PlayersChanged(staying))

    def look_away(self, name):
        seat = self.seats[name]
        players = (replace(p, watching=False) if p.seat == seat else p for p in self.state.players)
        self.send(PlayersChanged(tuple(players)))

    def _play(self, name, move):
        return self.send(Play(self.seats[name], move))
