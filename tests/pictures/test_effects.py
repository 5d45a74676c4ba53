"""Stretch and loops: what the rules allow, and how they travel."""

import json
import re

import pytest

from seethrough.games.imagine.moves import Arrange
from seethrough.pictures.cards import cards, colours
from seethrough.pictures.drawing import as_svg
from seethrough.pictures.effects import MAX_RECORDED_LOOPS, MAX_STEPS, Effects, RecordedLoop, Step
from seethrough.pictures.picture import FINGER, Piece, objection
from seethrough.pictures.pose import MAX_PIECES, Pose
from seethrough.protocol.messages import MAX_MESSAGE_BYTES, Command, encode, read_message

HOP = RecordedLoop(500, (Step(0, 0), Step(0, -300, 20)))
SWELL = RecordedLoop(500, (Step(0, 0), Step(0, 0, 0, 150)))


def piece(id_=1, card="star", group=None, **effects):
    return Piece(id_, card, Pose(1200, 600), group, effects=Effects(**effects))


def refusal(rule, *picture):
    return getattr(objection(picture, rule), "code", None)


def command(picture):
    move = Arrange(10**6, picture, 2**31 - 1)
    request = {"type": "move", "game_number": 10**6, "seat": 10**6, "move": move}
    return encode({"type": "command", "id": 2**53 - 1, "request": request})


def test_the_boxs_cards_may_loop_but_keep_their_size_and_shape():
    assert refusal("resizable", piece(stretch=200, loop=SWELL)) is None
    assert refusal("box", piece(loop=HOP), piece(2, "fish", loop="pulse")) is None
    assert refusal("box", piece(), piece(2, FINGER, stretch=50, loop=SWELL)) is None
    assert refusal("box", piece(stretch=200)) == "one_size"
    assert refusal("box", piece(loop=SWELL)) == "one_size"
    assert refusal("box", piece(group=9), piece(2, FINGER, group=9, loop=SWELL)) == "one_size"


def test_a_picture_has_four_recorded_loops_at_most():
    hopping = [piece(n, loop=HOP) for n in range(5)]
    assert refusal("free", *hopping[:4], piece(9, loop="spin")) is None
    assert refusal("free", *hopping) == "too_many_loops"


def test_the_bulkiest_picture_that_the_rules_allow_fits_in_a_message():
    longest = RecordedLoop(4000, (Step(-2400, -2400, -3600, 800),) * MAX_STEPS)
    picture = tuple(
        Piece(
            9999 - n,
            max(cards(), key=len),
            Pose(2400, 2400, 359, 200, mirror=False, lift=100, tilt_x=-80, tilt_y=-80),
            9999,
            max(colours(), key=len),
            Effects(400, longest if n < MAX_RECORDED_LOOPS else "travel"),
        )
        for n in range(MAX_PIECES)
    )
    assert refusal("free", *picture) is None
    assert len(command(picture)) <= MAX_MESSAGE_BYTES
    read = read_message(command(picture))
    assert isinstance(read, Command)
    assert read.request.move.picture == picture


@pytest.mark.parametrize(
    "effects",
    [
        {"stretch": 24},
        {"loop": "dance"},
        {"loop": RecordedLoop(4001, HOP.steps)},
        {"loop": RecordedLoop(500, HOP.steps[:1])},
        {"loop": RecordedLoop(500, HOP.steps * MAX_STEPS)},
    ],
)
def test_effects_out_of_range_are_malformed(effects):
    assert read_message(command((piece(**effects),))).code == "malformed"


def test_a_piece_has_five_items_unless_it_has_effects_and_the_reader_knows_them():
    released = b'[1,"star",[1200,600,0,100,false,0,0,0],null,null]'
    assert encode(piece()) == released
    assert encode(piece(stretch=50, loop=HOP), effects=False) == released
    assert json.loads(encode(piece(stretch=50, loop=HOP)))[5] == {
        "type": "effects",
        "stretch": 50,
        "loop": [500, [[0, 0, 0, 100], [0, -300, 20, 100]]],
    }


@pytest.mark.parametrize("effects", [True, False])
def test_words_that_look_like_effects_are_left_alone(effects):
    words = [',{"type":"effects"}', ",{", "type", 'x,{"type":"effects","stretch":50}]']
    assert json.loads(encode(words, effects=effects)) == words


def test_a_stretched_card_is_drawn_wider_and_lower():
    def scale(**effects):
        return re.search(r"rotate\(0\) scale\((.*?)\)", as_svg((piece(**effects),)))[1]

    assert scale() == "10.0 10.0"
    assert scale(stretch=400) == "20.0 5.0"
