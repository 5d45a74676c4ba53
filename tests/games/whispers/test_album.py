"""What Whispers hangs in the album."""

import pytest

from seethrough.games.whispers import album, view
from seethrough.kernel.contract import Viewer
from seethrough.kernel.records import TURN
from seethrough.kernel.withheld import Withheld
from seethrough.records.album import without
from tests.games.whispers.driver import Table, signed


def hung(table):
    return list(album.pictures({TURN: [record.body for record in table.records]}, "en"))


def test_a_picture_hangs_between_the_words_that_it_came_from_and_those_that_it_became():
    asked, said = ["oak", "piano", "comet", "ferry"], ["wig", "tractor", "soup", "lizard"]
    table = Table(4)
    for words in asked, said:
        for seat in table.seats:
            table.work(seat, words[seat - 1])
        if table.view().step == 1:
            table.wait()
    pictures = hung(table.play_steps().watch())
    assert len({each.number for each in pictures}) == 8
    first = [each for each in pictures if each.picture == signed(each.maker, 1)]
    assert sorted(each.answer for each in first) == sorted(asked)
    for each in first:
        [(seat, text)] = each.wrong_guesses
        assert (text, each.solvers) == (said[seat - 1], ())
        assert text in [later.answer for later in pictures]


def test_a_picture_that_was_named_rightly_has_no_wrong_guess():
    pictures = hung(Table(4).play_steps("a teapot").watch())
    assert {(len(each.solvers), each.wrong_guesses) for each in pictures} == {(1, ())}


def chain_of(*texts):
    """Each picture's solvers and wrong guesses, where every chain is given these words."""
    table = Table(4)
    for text in texts[0], texts[1], None, texts[2]:
        table.play_step(text)
    pictures = hung(table.watch())[:2]
    return [(len(each.solvers), [text for _, text in each.wrong_guesses]) for each in pictures]


@pytest.mark.parametrize("named", ["lighthouses", "a lighthouse", "lighthose"])
def test_a_naming_is_judged_as_the_game_judges_against_its_own_pictures_words(named):
    assert chain_of("Lighthouse", named, "soup") == [(1, []), (0, ["soup"])]
    assert chain_of("soup", "Lighthouse", named) == [(0, ["Lighthouse"]), (1, [])]


def test_a_return_to_the_first_words_is_still_a_wrong_guess_at_that_picture():
    assert chain_of("soup", "piano", "soup") == [(0, ["piano"]), (0, ["soup"])]


def test_nothing_that_a_removed_player_typed_or_built_is_shown():
    table = Table(4).play_steps().watch()
    withheld = Withheld(removed=frozenset({2}))
    pictures = without(withheld, hung(table))
    assert sorted(each.maker for each in pictures) == [1, 1, 3, 3, 4, 4]
    assert [each.answer for each in pictures].count("…") == 1
    gallery = view.gallery([record.body for record in table.records], Viewer(withheld=withheld))
    assert {link.seat for chain in gallery.chains for link in chain.links} == {1, 3, 4}
    assert "said 2" not in str((pictures, gallery))
