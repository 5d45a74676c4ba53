"""What a player of Invisible can win an award for."""

from collections.abc import Iterator, Sequence

from seethrough.games.invisible.state import State
from seethrough.kernel.awards import Feat


def feats(state: State, _records: Sequence[object]) -> Iterator[Feat]:
    tallies = state.tallies.items()
    times = {seat: t.best_time for seat, t in tallies if t.best_time is not None}
    yield Feat("invisible.award.quick", times, min)
    yield Feat("invisible.award.right", {seat: t.right for seat, t in tallies if t.right})
    flawless = {seat: t.right for seat, t in tallies if t.right > 1 and not t.wrong}
    yield Feat("invisible.award.flawless", flawless, None)
    touches = {seat: t.right + t.wrong for seat, t in tallies if t.right or t.wrong}
    yield Feat("invisible.award.bold", touches, None)
