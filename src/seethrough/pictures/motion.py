"""Motion: pieces under a finger, relayed about 30 times a second without touching the state."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from seethrough.kernel.contract import Stage
from seethrough.pictures.pose import MAX_PIECES, NATURAL_SIZE, PieceId, Pose

SendersTime: TypeAlias = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Motion(Struct, frozen=True, forbid_unknown_fields=True, tag="motion", gc=False):
    """One frame. It holds whole poses, so any frame may be lost."""

    round: int
    at: SendersTime
    poses: Annotated[tuple[tuple[PieceId, Pose], ...], Meta(max_length=MAX_PIECES)]


def keeps_sizes(stage: Stage, frame: Motion) -> bool:
    return stage.resizable is None or all(
        pose.size == NATURAL_SIZE or piece in stage.resizable for piece, pose in frame.poses
    )
