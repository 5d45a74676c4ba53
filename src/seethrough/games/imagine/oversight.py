"""What a teacher sees of a turn, and can do to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from seethrough.games.imagine import acting, moves, records, scores
from seethrough.games.imagine.state import (
    IN_A_TURN,
    Acting,
    Calling,
    Choosing,
    Inventing,
    Revealing,
    State,
)
from seethrough.kernel.contract import Millis, Refusal, Step
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.dealing import worded
from seethrough.pictures.oversight import Desk, Oversight, Said


def _desks(state: State, language: str) -> Iterator[Desk]:
    desk = Desk(stage="choosing", maker=state.giver, work=state.round, round=state.round)
    match state.phase:
        case Calling() | Choosing() | Inventing():
            yield desk
        case Acting() as phase:
            enigma = worded(phase.line, language)
            yield replace(
                desk,
                stage="guessing" if phase.open else "building",
                since=phase.since,
                picture=phase.picture,
                answer=enigma.answer,
                meaning=enigma.meaning,
                guessers=scores.guessers(state) if phase.open else (),
                solvers=tuple(phase.solved_at),
                passed=phase.give_ups,
                said=tuple(
                    Said(each.seat, each.text, each.close, slip=each.slip)
                    for each in phase.attempts
                ),
            )
        case Revealing(turn) if turn.line is not None:
            enigma = worded(turn.line, language)
            desk = replace(desk, work=turn.round, answer=enigma.answer, meaning=enigma.meaning)
            yield replace(desk, stage="over", picture=turn.picture, solvers=turn.solvers)


def _add_time(state: State, by: Millis) -> Step[State] | Refusal:
    match phase := state.phase:
        case Calling() | Choosing() | Inventing():
            return Step(replace(state, phase=replace(phase, until=phase.until + by)))
        case Acting(until=until, idle_until=idle) if until or idle:
            later = replace(phase, until=until and until + by, idle_until=idle and idle + by)
            return Step(replace(state, phase=later))
        case _:
            return Refusal("no_clock")


def _accept(state: State, round_: int, said: Said, now: Millis) -> Step[State] | Refusal:
    if round_ != state.round or not isinstance(state.phase, Acting):
        return Refusal("too_late")
    after = acting.award(state, state.phase, moves.Award(round_, (said.seat,)), now)
    if isinstance(after, Refusal):
        return after
    return Step(after, records=records.of_turn(state, after, accepted=said.text))


def _withdraw(state: State, withheld: Withheld, now: Millis) -> Step[State]:
    if not isinstance(state.phase, IN_A_TURN) or not withheld.picture(state.giver, state.round):
        return Step(state)
    after = acting.stop(state, "skipped", now)
    return Step(after, records=records.of_turn(state, after))


OVERSIGHT = Oversight(_desks, _add_time, _accept, _withdraw)
