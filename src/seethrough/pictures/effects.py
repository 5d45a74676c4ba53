"""What a piece may have besides its pose: a stretch, and a motion that repeats.

They are a piece's sixth item, which the first release did not have. msgspec writes every item of
an array, so the two functions here take it out of the JSON again.
"""

import re
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from seethrough.pictures.pose import BOARD

UNSTRETCHED = 100
# With these, the fullest picture still fits in one message.
MAX_STEPS = 33
MAX_RECORDED_LOOPS = 4

_Shift: TypeAlias = Annotated[int, Meta(ge=-BOARD, le=BOARD)]


class Step(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """How far a looping piece is from its pose, at one moment."""

    x: _Shift
    y: _Shift
    turn: Annotated[int, Meta(ge=-3600, le=3600)] = 0
    scale: Annotated[int, Meta(ge=10, le=800)] = 100
    """In percent of the pose's size."""


class RecordedLoop(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    ms: Annotated[int, Meta(ge=200, le=4000)]
    steps: Annotated[tuple[Step, ...], Meta(min_length=2, max_length=MAX_STEPS)]
    """Evenly spaced, from the start to the end."""


class Effects(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag="effects"):
    stretch: Annotated[int, Meta(ge=25, le=400)] = UNSTRETCHED
    """The card's width in percent of its height. Its area stays the same."""
    loop: Literal["bob", "spin", "shake", "pulse", "travel"] | RecordedLoop | None = None
    """A group moves as one, by the first loop among its pieces."""


NO_EFFECTS = Effects()

# No player's text can match, because a quotation mark inside a JSON string is escaped.
_OPENING = b',{"type":"effects"'
_EMPTY = _OPENING + b"}"
_ANY = re.compile(re.escape(_OPENING) + rb"[^}]*}")


def without_empty_effects(json: bytes) -> bytes:
    return json.replace(_EMPTY, b"")


def without_effects(json: bytes) -> bytes:
    return _ANY.sub(b"", json)
