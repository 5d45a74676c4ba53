"""A picture as an SVG document, for whatever must look at it without a browser."""

import math
import re
from functools import cache
from statistics import fmean

from seethrough.pictures import ART
from seethrough.pictures.cards import cards, colours
from seethrough.pictures.picture import FINGER, Picture, Piece
from seethrough.pictures.pose import BOARD

BOARD_COLOUR = "#EAF2F8"

_CARD = 1000
_LIFT_TO_TOUCH_THE_EYE = 333


@cache
def _drawing(card: str) -> str:
    file = ART / ("covers/finger.svg" if card == FINGER else f"{card}.svg")
    return re.sub(r"</?svg\b[^>]*>", "", file.read_text(encoding="utf-8"))


def as_svg(picture: Picture, background: str = BOARD_COLOUR) -> str:
    """As the page draws it, except that a tilt only foreshortens, with no shadows or loops."""
    pieces = "".join(_piece(piece, *_hinge(picture, piece)) for piece in picture)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {BOARD} {BOARD}"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f'<rect width="{BOARD}" height="{BOARD}" fill="{background}"/>{pieces}</svg>'
    )


def _hinge(picture: Picture, piece: Piece) -> tuple[float, float]:
    """The point that a piece lifts and tilts about: the middle of its group, or its own."""
    group = [other for other in picture if other.group == piece.group]
    poses = [piece.pose] if piece.group is None else [other.pose for other in group]
    return fmean(pose.x for pose in poses), fmean(pose.y for pose in poses)


def _piece(piece: Piece, hinge_x: float, hinge_y: float) -> str:
    pose, card = piece.pose, cards().get(piece.card)
    colour = colours()[piece.colour or (card.colour if card else "white")]
    nearness = 1 / (1 - pose.lift / _LIFT_TO_TOUCH_THE_EYE)
    wide, tall = (nearness * math.cos(math.radians(tilt)) for tilt in (pose.tilt_y, pose.tilt_x))
    x, y = hinge_x + wide * (pose.x - hinge_x), hinge_y + tall * (pose.y - hinge_y)
    scale, stretch = pose.size * _CARD / 100**2, math.sqrt(piece.effects.stretch / 100)
    across = -scale if pose.mirror else scale
    return (
        f'<g transform="translate({round(x)} {round(y)}) scale({wide:.3f} {tall:.3f})'
        f" rotate({pose.turn}) scale({round(across * stretch, 3)} {round(scale / stretch, 3)})"
        f' translate(-50 -50)" fill="{colour.fill}" stroke="{colour.stroke}"'
        f' fill-opacity="{1 if card and card.kind == "lines" else 0.86}"'
        f' stroke-width="{2.6 / (pose.size / 100) ** 0.75:.2f}">{_drawing(piece.card)}</g>'
    )
