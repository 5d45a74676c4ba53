"""What Whispers hangs in the album."""

from seethrough.games.whispers import album
from seethrough.kernel.records import TURN
from tests.games.whispers.driver import Table, signed


def hung(table):
    return list(album.pictures({TURN: [record.body for record in table.records]}, "en"))


def test_a_picture_hangs_between_the_words_that_it_came_from_and_those_that_it_became():
    pictures = hung(Table(4).play_steps().watch())
    assert len({each.number for each in pictures}) == 8
    first = [each for each in pictures if each.picture == signed(each.maker, 1)]
    assert sorted(each.answer for each in first) == [f"said {seat} in 1" for seat in range(1, 5)]
    for each in first:
        [(seat, text)] = each.wrong_guesses
        assert (text, each.solvers) == (f"said {seat} in 2", ())
        assert text in [later.answer for later in pictures]


def test_a_picture_that_was_named_rightly_has_no_wrong_guess():
    pictures = hung(Table(4).play_steps("a teapot").watch())
    assert {(len(each.solvers), each.wrong_guesses) for each in pictures} == {(1, ())}
