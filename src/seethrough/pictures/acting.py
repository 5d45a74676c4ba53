"""Turns a scene into a performance: what lies where, at each moment of the turn."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from seethrough.kernel.contract import Millis
from seethrough.pictures.picture import Picture, Piece
from seethrough.pictures.pose import BOARD, Pose
from seethrough.pictures.scenes import Gesture, Laying, Scene

CARD_EVERY: Millis = 650
FRAME_EVERY: Millis = 66
TIME_TO_LOOK: Millis = 7000
"""Between the end of one passage and the next."""
_BREATH: Millis = 400
_LAST_CHANCE: Millis = 30_000


class Beat(NamedTuple):
    at: Millis
    picture: Picture
    """All of it when it is let go, and otherwise the pieces in motion."""
    let_go: bool


class Performance(NamedTuple):
    beats: tuple[Beat, ...]
    ends: Millis


def laid(picture: Picture, laying: Laying) -> Picture:
    pose = Pose(laying.x, laying.y, laying.turn % 360, laying.size, laying.mirror)
    piece = Piece(len(picture) + 1, laying.card, pose)
    return (piece, *picture) if laying.behind else (*picture, piece)


def passages(scene: Scene) -> Iterator[Picture]:
    """The picture at the end of each passage."""
    picture: Picture = ()
    for passage in scene:
        for laying in passage.lay:
            picture = laid(picture, laying)
        yield picture


def gestured(picture: Picture, gesture: Gesture, share: float) -> Picture:
    """The gesture's pieces, this share of the way out."""
    pieces = [piece for piece in picture if piece.card in gesture.cards]
    about_x, about_y = gesture.about or (
        sum(piece.pose.x for piece in pieces) / len(pieces),
        sum(piece.pose.y for piece in pieces) / len(pieces),
    )
    turn, scale = gesture.turn * share, 1 + (gesture.scale - 1) * share
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))

    def moved(pose: Pose) -> Pose:
        x, y = pose.x - about_x, pose.y - about_y
        return replace(
            pose,
            x=_within(about_x + x * cos - y * sin + gesture.by[0] * share, 0, BOARD),
            y=_within(about_y + x * sin + y * cos + gesture.by[1] * share, 0, BOARD),
            turn=round(pose.turn + turn) % 360,
            size=_within(pose.size * scale, 25, 200),
            lift=_within(gesture.lift * share, 0, 100),
        )

    return tuple(replace(piece, pose=moved(piece.pose)) for piece in pieces)


def _within(value: float, least: int, most: int) -> int:
    return min(most, max(least, round(value)))


@lru_cache(maxsize=64)
def performance(scene: Scene) -> Performance:
    """Builds each passage, and waits before the next. At the end it repeats its gestures."""
    beats: list[Beat] = []
    picture: Picture = ()
    at: Millis = 0

    def make(gesture: Gesture) -> None:
        nonlocal at
        at += _BREATH
        frames = max(2, round(gesture.seconds * 1000 / FRAME_EVERY))
        for frame in range(frames * gesture.times + 1):
            share = (1 - math.cos(2 * math.pi * frame / frames)) / 2
            at += FRAME_EVERY
            beats.append(Beat(at, gestured(picture, gesture, share), let_go=False))

    for number, passage in enumerate(scene):
        at += TIME_TO_LOOK if number else 0
        for laying in passage.lay:
            at += CARD_EVERY
            picture = laid(picture, laying)
            beats.append(Beat(at, picture, let_go=True))
        for gesture in passage.move:
            make(gesture)
    ends = at + _LAST_CHANCE
    at += TIME_TO_LOOK
    for passage in scene:
        for gesture in passage.move:
            make(gesture)
    return Performance(tuple(beats), max(ends, at + TIME_TO_LOOK))
