"""How one piece lies on the table."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

BOARD = 2400
NATURAL_SIZE = 100
MAX_PIECES = 96

PieceId: TypeAlias = Annotated[int, Meta(ge=0, le=9999)]
_Coordinate: TypeAlias = Annotated[int, Meta(ge=0, le=BOARD)]
_Tilt: TypeAlias = Annotated[int, Meta(ge=-80, le=80)]


class Pose(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """How a piece lies, in table coordinates that owe nothing to any screen."""

    x: _Coordinate
    y: _Coordinate
    turn: Annotated[int, Meta(ge=0, le=359)] = 0
    """Degrees clockwise."""
    size: Annotated[int, Meta(ge=25, le=200)] = NATURAL_SIZE
    mirror: bool = False
    lift: Annotated[int, Meta(ge=0, le=100)] = 0
    tilt_x: _Tilt = 0
    tilt_y: _Tilt = 0
