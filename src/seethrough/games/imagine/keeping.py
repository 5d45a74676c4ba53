"""Which picture a turn is remembered by. It is the one that was guessed, whatever came after."""

from msgspec.structs import replace

from seethrough.games.imagine.state import Acting
from seethrough.kernel.contract import Millis
from seethrough.pictures.motion import moved
from seethrough.pictures.picture import Picture, has_a_card

# About as long as it takes to type a guess.
_LINGERS: Millis = 5000


def rearranged(phase: Acting, picture: Picture, now: Millis) -> Acting:
    """Takes the phase before this picture was let go."""
    if has_a_card(phase.picture) and not has_a_card(picture) and not _lingers(phase, now):
        return replace(phase, picture=picture, moving=(), cleared=phase.picture, cleared_at=now)
    phase = replace(phase, picture=picture, moving=())
    return phase if _lingers(phase, now) or not has_a_card(picture) else replace(phase, cleared=())


def picture_to_keep(phase: Acting, now: Millis) -> Picture:
    if phase.guessed is not None:
        return phase.guessed
    if _lingers(phase, now) or (phase.cleared and not has_a_card(phase.picture)):
        return phase.cleared
    return moved(phase.picture, phase.moving)


def _lingers(phase: Acting, now: Millis) -> bool:
    """Whether a cleared picture is still in people's minds, with less than it laid since."""
    return now - phase.cleared_at <= _LINGERS and len(phase.picture) < len(phase.cleared)
