"""All at once has the awards of the box's game, and one for likes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from seethrough.games.imagine import feats as in_turns
from seethrough.games.imagine.at_once.records import LikeRecord
from seethrough.kernel.awards import Feat


def feats(state: object, records: Sequence[object]) -> Iterator[Feat]:
    yield Feat("award.liked", Counter(r.maker for r in records if isinstance(r, LikeRecord)))
    yield from in_turns.feats(state, records)
