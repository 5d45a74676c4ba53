"""A turn is remembered by the picture that was guessed."""

import pytest

from seethrough.games.imagine.rules import catch_up
from seethrough.pictures.pose import Pose
from tests.games.imagine.driver import imagine, pieces

BUILT = pieces("oval", "eye", "zigzag")


def kept_after_a_right_guess(table):
    table.guess("ben", "elephant")
    table.wait(1000)
    return table.scene.turn.picture


@pytest.mark.parametrize(
    ("then", "wait", "kept"),
    [
        ((), 60_000, BUILT),
        (("star",), 1000, BUILT),
        (("star",), 60_000, pieces("star")),
        (("star", "heart", "wheel"), 1000, pieces("star", "heart", "wheel")),
    ],
)
def test_a_cleared_picture_is_kept_until_another_has_taken_its_place(then, wait, kept):
    table = imagine()
    table.arrange(BUILT)
    table.arrange(())
    table.lay(*then)
    table.wait(wait)
    assert kept_after_a_right_guess(table) == kept


def test_what_the_giver_does_after_the_right_guess_changes_nothing():
    table = imagine()
    table.guess("ben", "elephant")
    table.arrange(BUILT)
    table.wait(1000)
    assert table.scene.turn.picture == pieces("oval")


@pytest.mark.parametrize(("let_go", "x"), [(False, 300), (True, 1200)])
def test_a_card_in_mid_drag_is_kept_where_it_was(let_go, x):
    table = imagine()
    table.state = catch_up(table.state, 1, ((0, Pose(300, 1200)),))
    if let_go:
        table.lay("oval")
    assert kept_after_a_right_guess(table) == pieces("oval", x=x)
