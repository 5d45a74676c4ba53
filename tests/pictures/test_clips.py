"""A clip holds a whole turn, however long, in bounded space."""

import json

import pytest

from seethrough.pictures.clips import MAX_CLIP_BYTES, Recording
from seethrough.pictures.motion import Feed, Motion
from seethrough.pictures.picture import Piece
from seethrough.pictures.pose import MAX_PIECES, Pose
from seethrough.protocol.messages import encode


def feed(at, pieces):
    picture = tuple(Piece(n, "mouth-with-teeth", Pose(at % 2400, n)) for n in range(pieces))
    return Feed(1, 1, picture, at)


def test_a_picture_is_recorded_only_when_it_changes():
    recording = Recording(feed(0, 0))
    for each in (feed(5, 1), feed(5, 1), feed(9, 2)):
        recording.follow(each)
    assert [entry["at"] for entry in json.loads(recording.clip())] == [0, 5, 9, 9]


@pytest.mark.parametrize("pieces", [1, MAX_PIECES])
def test_a_long_turn_is_thinned_and_keeps_its_start_its_end_and_every_quarter(pieces):
    length = 5 * 60_000
    recording = Recording(feed(0, 0))
    poses = tuple((n, Pose(2400, 2400, 359)) for n in range(pieces))
    for at in range(32, length, 32):
        recording.add(encode(Motion(1, at, poses)))
        if at % 3200 == 0:
            recording.follow(last := feed(at, pieces))
    text = recording.clip()
    assert len(text) <= MAX_CLIP_BYTES + len(encode(last))
    clip = json.loads(text)
    assert clip[0]["picture"] == []
    assert clip[-1]["picture"] == json.loads(encode(last.picture))
    for kind in ("motion", "picture"):
        quarters = {4 * entry["at"] // length for entry in clip[1:-1] if entry["type"] == kind}
        assert quarters == {0, 1, 2, 3}, kind
