"""The server draws a picture as the page does."""

import re

import pytest

from seethrough.pictures.drawing import as_svg
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import Pose


def middles(*pieces):
    found = re.findall(r'<g transform="translate\((\S+) (\S+)\) scale', as_svg(pieces))
    return [(int(x), int(y)) for x, y in found]


@pytest.mark.parametrize(
    ("group", "depth", "expected"),
    [
        (7, {"tilt_x": 60}, [(800, 1000), (1600, 1400)]),
        (7, {"tilt_y": -60}, [(1000, 800), (1400, 1600)]),
        (7, {"lift": 100}, [(628, 628), (1772, 1772)]),
        (None, {"lift": 100, "tilt_x": 60}, [(800, 800), (1600, 1600)]),
    ],
)
def test_a_group_lifts_and_tilts_about_its_own_middle(group, depth, expected):
    fish = Piece(1, "fish", Pose(800, 800, **depth), group)
    star = Piece(2, "star", Pose(1600, 1600, **depth), group)
    assert middles(fish, star) == expected


def test_a_finger_covers_a_lifted_card():
    fish, finger = Piece(1, "fish", Pose(800, 800, lift=50)), Piece(2, "finger", Pose(900, 900))
    assert middles(fish, finger) == [(800, 800), (900, 900)]
