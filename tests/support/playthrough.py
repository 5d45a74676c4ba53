"""Plays any game at random. A new game needs one entry in `RECIPES`."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from seethrough.games import imagine
from seethrough.games.invisible import moves, state, view
from seethrough.games.invisible.cards import TOKENS, answer
from seethrough.kernel import contract
from seethrough.kernel.contract import Participant, Refusal, Step, Viewer
from seethrough.pictures.enigmas import built_in
from tests.games.imagine.driver import pieces


class Recipe(NamedTuple):
    settings: st.SearchStrategy
    """Settings for a short game that two to four players can start."""
    moves: Callable
    """Given a view and a generator, moves that its viewer might well make."""


def _invisible_moves(seen, luck):
    after = luck.choice([300, 302, 900, luck.randrange(3000)])
    match seen.middle:
        case view.FaceUp(face=face) | view.Taken(face=face):
            right = moves.TouchToken(seen.round, answer(face.showing), after)
            guess = moves.TouchToken(seen.round, luck.choice(TOKENS), after)
            return [right, right, guess, moves.StillLooking(seen.round, after)]
        case _:
            return [moves.Draw(seen.round), moves.Wake(seen.round)]


def _imagine_moves(seen, luck):
    """A guesser cannot know the answer, so they try enigmas that have the right clue."""
    made, round_ = imagine.moves, seen.round
    match seen.scene:
        case imagine.view.Choosing():
            return [made.Choose(round_, luck.randint(1, 8)), made.Announce(round_)]
        case imagine.view.Inventing():
            return [made.Invent(round_, luck.choice(["horse", "teapot", ""]), "Ours")]
        case imagine.view.Acting(answer=None, clue=clue):
            fitting = [enigma.answer for enigma in built_in().values() if enigma.clue == clue]
            guesses = luck.sample(fitting, 3) if fitting else ["horse", "house", "teapot"]
            vote = made.Vote(round_, luck.choice(["foul", "give_up"]), luck.random() < 0.7)
            return [*(made.Guess(round_, guess) for guess in guesses), vote]
        case imagine.view.Acting():
            cards = luck.choices(["oval", "eye", "star", "wheel", "finger"], k=luck.randint(0, 3))
            arrange = made.Arrange(round_, pieces(*cards, size=luck.choice([100, 100, 150])))
            award = made.Award(round_, tuple(luck.choices(seen.guessers, k=luck.randint(1, 2))))
            return [arrange, award] * 4 + [made.GiveUp(round_)]
        case _:
            return [made.Call(round_, luck.randint(1, 8))]


RECIPES = {
    "imagine": Recipe(
        settings=st.builds(
            imagine.Settings,
            cards=st.sampled_from(["box", "resizable", "free"]),
            seconds=st.sampled_from([None, 10, 120]),
            own_enigmas=st.booleans(),
            laps=st.sampled_from([1, 2, 5]),
            starter=st.sampled_from([None, 2]),
            show_wrong_guesses=st.booleans(),
            unhurried=st.booleans(),
        ),
        moves=_imagine_moves,
    ),
    "invisible": Recipe(
        settings=st.builds(
            state.Settings,
            characters=st.sampled_from(["wizard", "witch", "both"]),
            variant=st.sampled_from(["normal", "burning", "risk"]),
            draw_by_hand=st.booleans(),
            seconds=st.sampled_from([5, 20, None]),
            cards=st.integers(5, 12),
        ),
        moves=_invisible_moves,
    ),
}


class Turn(NamedTuple):
    before: object
    event: object
    now: int
    result: Step | Refusal

    @property
    def after(self):
        return self.before if isinstance(self.result, Refusal) else self.result.state


class Playthrough(NamedTuple):
    """A game with players who come and go, and a host who meddles. It is the same every time."""

    game: contract.Game
    settings: object
    seats: int
    seed: int

    def __repr__(self):
        return f"Playthrough({self.settings}, seats={self.seats}, seed={self.seed})"

    def turns(self, limit=150, *, upsets=0.12):
        luck = Random(self.seed)
        players = tuple(Participant(seat) for seat in range(1, self.seats + 1))
        current, now = self.game.start(self.settings, players, self.seed, {}), 0
        for number in range(limit):
            board = self.game.scoreboard(current)
            if board.winners is not None:
                return
            due = self.game.deadline(current)
            if luck.random() < upsets:
                event = _upset(players, board.round, self.seats + number + 1, luck)
                players = getattr(event, "players", players)
            elif due is not None and (due <= now or luck.random() < 0.3):
                event, now = contract.Timeout(), max(now, due)
            else:
                now += luck.randrange(400)
                event = self.some_move(current, luck.choice(players).seat, luck)
            turn = Turn(current, event, now, self.game.step(current, event, now))
            current = turn.after
            yield turn

    def some_move(self, current, seat, luck):
        seen = self.game.view(current, Viewer((seat,)))
        return contract.Play(seat, luck.choice(RECIPES[self.game.name].moves(seen, luck)))


def _upset(players, round_, new_seat, luck):
    someone = luck.choice(players).seat
    others = tuple(player for player in players if player.seat != someone)
    linked = tuple(
        Participant(p.seat, watching=luck.random() < 0.8, round_trip=luck.randrange(900))
        for p in players
    )
    dropped = tuple(
        Participant(p.seat, present=False, watching=False) if p.seat == someone else p
        for p in players
    )
    return luck.choice(
        [
            contract.PlayersChanged(linked),
            contract.PlayersChanged(dropped),
            contract.PlayersChanged(others or players),
            contract.PlayersChanged((*players, Participant(new_seat))[:8]),
            contract.Interrupted(),
            contract.Skip(round_),
            contract.Correct(someone, luck.choice([-1, 1])),
        ]
    )


def playthroughs(game):
    settings = RECIPES[game.name].settings
    return st.builds(Playthrough, st.just(game), settings, st.integers(2, 4), st.integers(0, 2**62))
