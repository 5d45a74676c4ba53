"""The rules of Bigger."""

from msgspec import Struct
from msgspec.structs import replace

from seethrough.kernel import contract, standings
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, Participants, Refusal, Scoreboard, SeatId, Step

ROUNDS = 3
TIME_TO_PICK: Millis = 60_000


class Settings(Struct, frozen=True, tag_field="game", tag="bigger"):
    pass


class Pick(Struct, frozen=True, forbid_unknown_fields=True, tag="bigger.pick"):
    round: int
    number: int


class State(Struct, frozen=True, tag_field="game", tag="bigger"):
    seed: int
    players: Participants
    round: int = 1
    since: Millis = 0
    over: bool = False
    points: dict[SeatId, int] = {}
    picks: dict[SeatId, int] = {}


class View(Struct, frozen=True, tag_field="game", tag="bigger"):
    round: int
    since: Millis
    numbers: tuple[int, ...]


def start(_: Settings, players: Participants, seed: int, _supplies: contract.Supplies) -> State:
    return State(seed, players)


def view(state: State, _: contract.Viewer) -> View:
    return View(state.round, state.since, () if state.over else _numbers(state))


def deadline(state: State) -> Millis | None:
    return None if state.over else state.since + TIME_TO_PICK


def scoreboard(state: State) -> Scoreboard:
    sides = standings.standings(state.players, state.points)
    winners = standings.seats_of(standings.leaders(sides)) if state.over else None
    return Scoreboard(state.round, sides, standings.seats_of(sides), winners)


def step(state: State, event: contract.Event[Pick], now: Millis) -> Step[State] | Refusal:
    match event:
        case contract.Correct(seat, by):
            return Step(replace(state, points=_plus(state.points, seat, by)))
        case _ if state.over:
            return Refusal("game_over")
        case contract.Play(seat, Pick(round_, number)) if round_ == state.round:
            points = _plus(state.points, seat, int(number == max(_numbers(state))))
            picked = replace(state, points=points, picks=_plus(state.picks, seat, 1))
            return Step(_next_round(picked, now))
        case contract.Skip(round_) if round_ == state.round:
            return Step(_next_round(state, now))
        case contract.Timeout() if now >= state.since + TIME_TO_PICK:
            return Step(_next_round(state, now))
        case contract.PlayersChanged(players):
            return Step(replace(state, players=players, over=not players), save=not players)
        case contract.End():
            return Step(replace(state, over=True))
        case _:
            return Refusal("too_late")


def _numbers(state: State) -> tuple[int, ...]:
    return tuple(chance(state.seed, state.round).sample(range(1, 100), 2))


def _next_round(state: State, now: Millis) -> State:
    return replace(state, round=state.round + 1, since=now, over=state.round == ROUNDS)


def _plus(counts: dict[SeatId, int], seat: SeatId, more: int) -> dict[SeatId, int]:
    return counts | {seat: counts.get(seat, 0) + more}
