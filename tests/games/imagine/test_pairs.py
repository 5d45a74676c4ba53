"""Two who play together, and a third who comes and goes."""

import pytest

from tests.games.imagine.driver import dealt


def test_a_third_player_scores_as_a_rival_and_leaves_the_pair_to_finish_their_ten():
    table = dealt(["ana", "ben"])
    table.turns("ben", "ana")
    table.join("cy")
    table.turn("cy")
    assert table.scores == {"ana": 3, "ben": 2, "cy": 1}
    table.leave("cy")
    assert (table.scores, table.view().turns_together) == ({"ana": 3, "ben": 3}, 10)
    for _ in range(7):
        assert (table.winners, table.view().tied) == (None, ())
        table.turn(*table.guessers)
    assert (table.scores, table.winners) == ({"ana": 10, "ben": 10}, ["ana", "ben"])


@pytest.mark.parametrize(("laps", "length"), [(1, 2), (3, 6), (8, 10), (None, 10)])
def test_a_pair_is_told_how_many_enigmas_there_will_really_be(laps, length):
    table = dealt(["ana", "ben"], laps=laps)
    for _ in range(length):
        assert table.view().turns_together == length
        table.begin_acting()
        table.give_up()
        assert table.view().turns_together == length
        table.move_on()
    assert table.winners is not None


def test_a_partner_who_comes_back_in_a_new_seat_is_still_a_partner():
    table = dealt(["ana", "ben"])
    table.turns("ben", "ana")
    table.join("benny")
    table.leave("ben")
    assert (table.scores, table.view().turns_together) == ({"ana": 2, "benny": 2}, 10)
