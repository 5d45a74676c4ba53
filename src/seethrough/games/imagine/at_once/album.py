"""The pictures of All at once, for the album, with the likes that they were given in play."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from seethrough.games.imagine import album as in_turns
from seethrough.games.imagine.at_once.records import LIKE
from seethrough.kernel.contract import SeatId
from seethrough.kernel.records import TURN
from seethrough.pictures.album import Bodies, Hung


def pictures(bodies: Bodies, language: str) -> Iterator[Hung]:
    laps = {turn.round: turn.lap for turn in bodies[TURN]}
    likes: defaultdict[tuple[int, SeatId], list[SeatId]] = defaultdict(list)
    for like in bodies[LIKE]:
        likes[like.lap, like.maker].append(like.seat)
    for hung in in_turns.pictures(bodies, language):
        yield replace(hung, likes=tuple(likes[laps[hung.number], hung.maker]))
