"""How long to play. Once the minutes are up, a game finishes at its next fair point.

They are counted in the game's own time, which stands still in a pause and outlasts a restart.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from seethrough.kernel.contract import Millis

Minutes: TypeAlias = Annotated[int, Meta(ge=1, le=180)] | None
"""None plays to the game's own end, which also comes first if it is sooner."""


def is_up(minutes: Minutes, now: Millis) -> bool:
    return minutes is not None and now >= minutes * 60_000


def has_room_for_another(minutes: Minutes, now: Millis, *, played: int) -> bool:
    """Whether one more round, as long as those `played`, would end nearer the minutes than now."""
    return not is_up(minutes, now + now // (2 * played))
