"""The game in which only bots give: ten scenes, each worth more the sooner it is guessed."""

from seethrough.games.imagine.state import Acting, State
from seethrough.kernel import standings
from seethrough.kernel.contract import Millis, SeatId

SCENES = 10
MOST_POINTS = 10
A_POINT_LASTS: Millis = 4000


def is_called_for(state: State) -> bool:
    """By the host, or because nobody could guess what a person acts."""
    seeing = standings.standings(tuple(p for p in state.players if not p.unadvised), {})
    return bool(givers(state)) and (state.settings.quiz or len(seeing) < 2)


def givers(state: State) -> tuple[SeatId, ...]:
    return tuple(player.seat for player in state.players if player.bot)


def point_losses(state: State, phase: Acting) -> tuple[Millis, ...]:
    """The moments at which the scene comes to be worth one point less. The last point stays."""
    return tuple(state.countdown(phase.since, n * A_POINT_LASTS) for n in range(1, MOST_POINTS))


def worth(state: State, phase: Acting, now: Millis) -> int:
    guessed_at = min(phase.solved_at.values(), default=now)
    return 1 + sum(guessed_at < loss for loss in point_losses(state, phase))
