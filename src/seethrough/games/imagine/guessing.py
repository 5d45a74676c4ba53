"""Typed guesses: judging them, and deciding which came at the same moment."""

from msgspec.structs import replace

from seethrough.games.imagine import keeping, records, scores
from seethrough.games.imagine.state import Acting, Attempt, State
from seethrough.judge import Verdict
from seethrough.kernel.contract import Millis, Participant, Refusal, SeatId, Step
from seethrough.kernel.typed_text import checked_text
from seethrough.pictures.verdicts import MAX_GUESS, Umpire

SAME_MOMENT: Millis = 300
MAX_LAG: Millis = 700
_ATTEMPTS_KEPT = 20


def guess(
    state: State, phase: Acting, player: Participant, typed: str, now: Millis
) -> Step[Acting] | Refusal:
    text = checked_text(typed, "guess", MAX_GUESS)
    if isinstance(text, Refusal):
        return text
    if player.seat in phase.solved_at:
        return Refusal("too_late")
    umpire = Umpire(state.deck, state.players, state.giver)
    (verdict, slip), made_at = umpire.ruling(phase.line, text, player.language), now - lag(player)
    after = made_at - phase.since
    kept = records.of_guess(state.round, phase.guesses, player.seat, text, verdict, after)
    count = phase.guesses.get(player.seat, 0) + 1
    phase = replace(phase, guesses=phase.guesses | {player.seat: count})
    if verdict is Verdict.RIGHT:
        solved_at = phase.solved_at | {player.seat: made_at}
        phase = replace(phase, solved_at=solved_at, guessed=keeping.picture_to_keep(phase, now))
    else:
        attempt = Attempt(player.seat, text, verdict is Verdict.CLOSE, slip)
        phase = replace(phase, attempts=with_attempt(phase.attempts, attempt))
    return Step(phase, records=kept)


def with_attempt(attempts: tuple[Attempt, ...], new: Attempt) -> tuple[Attempt, ...]:
    # Each kind is trimmed by itself, or a hidden near miss would push a guess off every screen.
    alike = [i for i, attempt in enumerate(attempts) if _kind(attempt) == _kind(new)]
    dropped = alike[0] if len(alike) >= _ATTEMPTS_KEPT else None
    return (*(attempt for i, attempt in enumerate(attempts) if i != dropped), new)


def _kind(attempt: Attempt) -> tuple[bool, bool]:
    return attempt.close, attempt.slip is not None


def lag(player: Participant) -> Millis:
    # The picture was late on its way out, and the guess on its way back.
    return min(player.round_trip, MAX_LAG)


def solved_by(state: State, phase: Acting) -> Millis | None:
    """When no guess from the same moment as the first right one can still be on its way."""
    if not phase.solved_at:
        return None
    first = min(phase.solved_at.values())
    silent = set(scores.guessers(state)).difference(phase.solved_at)
    lags = [lag(player) for player in state.players if player.seat in silent and player.present]
    return first + SAME_MOMENT + max(lags) if lags else first


def first_solvers(solved_at: dict[SeatId, Millis]) -> tuple[SeatId, ...]:
    """The first who got it, and any at the same moment."""
    in_order = sorted(solved_at, key=solved_at.__getitem__)
    first = min(solved_at.values(), default=0)
    return tuple(seat for seat in in_order if solved_at[seat] - first <= SAME_MOMENT)
