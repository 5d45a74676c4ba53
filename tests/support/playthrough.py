"""Plays any game at random.

A game is played with its default settings and its own bots' moves. To reach more of it, give its
test folder a `recipe.py` with `SETTINGS` and `likely_moves`.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from seethrough.games.registry import MODES
from seethrough.kernel import contract
from seethrough.kernel.bots import Bot, Bots
from seethrough.kernel.contract import Participant, Refusal, Step, Supplies, Viewer
from seethrough.pictures.enigmas import Enigma, PackInPlay, Packs, built_in

PACK = tuple(Enigma(answer, "Ours") for answer in ("horse", "house", "teapot"))


class Recipe(NamedTuple):
    settings: st.SearchStrategy
    """Settings for a short game that two to four players can start."""
    moves: Callable
    """Given a seat's view, a generator and the seat, moves that it might well make."""


def _bots_moves(game, seen, luck, seat):
    plans = game.offer(Bots).plan(seen, Bot(seat, "easy", luck))
    return [plan.move for plan in plans if plan.move is not None]


def _recipe(game):
    if not Path(__file__).parents[1].joinpath("games", *game.tag.split("."), "recipe.py").exists():
        return Recipe(st.just(game.settings_type()), partial(_bots_moves, game))
    written = import_module(f"tests.games.{game.tag}.recipe")
    return Recipe(written.SETTINGS, lambda seen, luck, _: written.likely_moves(seen, luck))


RECIPES = {name: _recipe(game) for name, game in MODES.items()}


def plain_settings(game):
    """The defaults, but for whatever chooses a mode, which its recipe gives as `PLAIN`."""
    if game.tag == game.name:
        return game.settings_type()
    return import_module(f"tests.games.{game.tag}.recipe").PLAIN


def supplies(game, seed):
    """What a room might bring: a memory of earlier games and, for most seeds, a pack."""
    luck = Random(seed)
    memory = {id_: luck.random() < 0.5 for id_ in luck.sample(list(built_in()), 40)}
    pack = PackInPlay(PACK, mixed=seed % 3 == 1) if game.offer(Packs) and seed % 3 else None
    return Supplies(memory, pack)


class Moment(NamedTuple):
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
        current, now = (
            self.game.start(self.settings, players, self.seed, supplies(self.game, self.seed)),
            0,
        )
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
                if event is None:
                    continue
            turn = Moment(current, event, now, self.game.step(current, event, now))
            current = turn.after
            yield turn

    def some_move(self, current, seat, luck):
        seen = self.game.view(current, Viewer((seat,)))
        moves = RECIPES[self.game.tag].moves(seen, luck, seat)
        return contract.Play(seat, luck.choice(moves)) if moves else None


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
    settings = RECIPES[game.tag].settings
    return st.builds(
        Playthrough,
        st.just(game),
        settings,
        st.integers(max(2, game.fewest_players), 4),
        st.integers(0, 2**62),
    )
