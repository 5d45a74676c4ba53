"""Rules 1, 8, 10 and 14: what the giver may do with the cards."""

import pytest
from msgspec.structs import replace

from seethrough.games.imagine.rules import feeds
from seethrough.pictures.cards import cards
from seethrough.pictures.motion import Feed
from tests.games.imagine.driver import announced, dealt, imagine, pieces

RULES = ["box", "resizable", "free"]


@pytest.mark.parametrize("rule", RULES)
def test_the_giver_may_lay_all_sixty_one_cards_and_ten_fingers(rule):
    table = announced(cards=rule)
    assert table.lay(*cards(), *["finger"] * 10) is None
    assert len(table.scene.picture) == 71


@pytest.mark.parametrize("rule", RULES)
def test_everyone_sees_cards_stacked_turned_mirrored_lifted_and_tilted(rule):
    table = announced(cards=rule)
    picture = pieces("oval", "eye", turn=45, mirror=True, lift=60, tilt_x=-30, tilt_y=20)
    for arrangement in (picture, picture[::-1], tuple(replace(p, group=1) for p in picture)):
        assert table.arrange(arrangement) is None
        assert table.view("ben").scene.picture == table.scene.picture == arrangement


@pytest.mark.parametrize(
    ("rule", "resizing", "copying"),
    [("box", "one_size", "one_of_each"), ("resizable", None, "one_of_each"), ("free", None, None)],
)
def test_the_cards_setting_says_whether_there_are_sizes_copies_and_colours(rule, resizing, copying):
    table = announced(cards=rule)
    assert table.lay("oval", size=150) == resizing
    assert table.lay("oval", "oval") == copying
    assert table.lay("oval", colour="red") == copying


def test_cards_are_resizable_by_default():
    assert dealt().view().cards == "resizable"


@pytest.mark.parametrize("rule", RULES)
def test_a_finger_can_always_be_placed_sized_and_moved(rule):
    table = announced(cards=rule)
    assert table.lay("finger", size=40) is table.lay("finger", size=200, x=0) is None


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        (pieces("it is an elephant"), "no_such_card"),
        (pieces("oval", colour="elephant"), "no_such_card"),
        (pieces("finger", colour="elephant"), "no_such_card"),
        (pieces(*["finger"] * 11), "out_of_fingers"),
        (pieces("oval") + pieces("eye"), "malformed"),
    ],
)
def test_a_picture_that_the_box_cannot_make_is_refused(picture, code):
    table = imagine(cards="free")
    assert table.arrange(picture) == code
    assert table.scene.picture == pieces("oval")


def test_only_the_giver_touches_the_cards():
    assert imagine().lay("eye", by="ben") == "not_your_turn"


def test_only_the_giver_may_animate_and_only_while_acting():
    assert feeds(dealt().state) == ()
    table = imagine()
    assert feeds(table.state) == (
        Feed(1, table.state.round, table.scene.picture, table.scene.arranged_at),
    )
    table.give_up()
    assert feeds(table.state) == ()


def test_with_boxed_cards_only_fingers_change_size_in_motion():
    table = announced(cards="box")
    table.lay("oval", "finger")
    assert feeds(table.state)[0].resizable == {1}


def test_after_a_turn_all_cards_go_back_to_the_circle():
    table = imagine()
    table.turn("ben")
    table.call(1)
    table.announce()
    assert (table.scene.picture, table.scene.open) == ((), False)
