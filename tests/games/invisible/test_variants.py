"""Rules 15 to 19: Burning the Deck and The Risk of Speed."""

import msgspec
import pytest

from seethrough.games.invisible.state import Settings
from seethrough.games.invisible.view import PutBack
from seethrough.kernel.contract import Correct, End, Refusal
from tests.games.invisible.driver import dealt, invisible, missing


def crowd(size):
    return [f"player{number}" for number in range(size)]


@pytest.mark.parametrize(
    ("players", "characters", "each", "over"),
    [(1, "wizard", 31, 1), (2, "wizard", 15, 2), (8, "witch", 3, 8), (3, "both", 21, 1)],
)
def test_burning_deals_equal_hands_and_leaves_at_least_one_over(players, characters, each, over):
    table = dealt(crowd(players), variant="burning", characters=characters)
    assert list(table.hands.values()) == [each] * players
    assert table.view().pile == over


def test_burning_says_so_when_the_cards_do_not_go_round():
    assert dealt(crowd(4), variant="burning", cards=4) == Refusal("too_few_cards")


def test_burning_is_for_up_to_eight_players():
    assert dealt(crowd(9), variant="burning") == Refusal("too_many_to_burn")


def test_the_fastest_right_player_lays_their_top_card_in_the_middle():
    table = invisible(variant="burning")
    top = table.state.hands[table.seats["ben"]][0]
    table.take("ben")
    table.next_card()
    assert table.state.pile[0] == top
    assert table.hands == {"ana": 15, "ben": 14}


def test_a_card_nobody_wins_is_swapped_for_a_leftover():
    table = invisible(variant="burning")
    middle, leftover = table.state.pile
    table.let_time_out()
    assert table.state.pile == (leftover, middle)
    assert table.hands == {"ana": 15, "ben": 15}


def test_a_card_nobody_wins_is_swapped_for_a_discard():
    table = invisible(variant="burning", cards=5)
    (discarded,) = table.state.pile
    table.take("ana")
    table.let_time_out()
    assert table.state.pile[0] == discarded


def test_a_card_nobody_wins_is_played_again_if_there_is_no_other():
    table = invisible(variant="burning", cards=5)
    seen = table.middle.face.showing
    table.let_time_out()
    table.next_card()
    assert table.middle.face.showing == seen


def test_someone_who_joins_a_burning_game_late_waits_for_the_next():
    table = dealt(variant="burning")
    table.join("cy")
    table.next_card()
    assert table.touch("cy", table.right_token, after=300) == "not_racing"
    assert list(table.hands) == list(table.scores) == ["ana", "ben"]


def test_the_first_player_with_no_cards_left_wins():
    table = dealt(variant="burning", cards=5)
    for taker in ("ana", "ben", "ben"):
        assert table.winners is None
        table.take(taker)
        table.move_on()
    assert table.hands == {"ana": 1, "ben": 0}
    assert table.winners == ["ben"]


def test_the_smallest_hand_wins_a_burning_game_that_ends_early():
    table = dealt(variant="burning")
    table.take("ben")
    table.send(End())
    assert table.winners == ["ben"]


def test_hands_cannot_be_corrected():
    assert dealt(variant="burning").send(Correct(1, 1)) == "hands_keep_score"


def test_at_risk_the_first_touch_takes_the_card_even_when_wrong():
    table = invisible(variant="risk", top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    table.touch("ben", "hat", after=420)
    assert table.names(table.middle.takers) == ["ana"]
    assert table.scores == {"ana": -1, "ben": 0}
    assert table.view().pile == 31


def test_at_risk_a_slower_wrong_touch_costs_nothing():
    table = invisible(variant="risk", top_card=missing("hat"))
    table.touch("ben", "wand", after=420)
    table.touch("ana", "hat", after=400, lag=200)
    assert table.scores == {"ana": 1, "ben": 0}


def test_at_risk_cards_lie_face_up_for_a_point_or_face_down_against_one():
    table = dealt(variant="risk")
    for rightly in (True, False, False, False):
        table.take("ana", rightly=rightly)
    tally = table.view().tallies[1]
    assert (tally.face_up, tally.face_down) == (1, 3)
    assert table.scores == {"ana": -2, "ben": 0}


def test_at_risk_a_right_and_a_wrong_touch_can_be_a_dead_heat():
    table = invisible(variant="risk", top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    table.touch("ben", "hat", after=403)
    assert table.middle == PutBack("dead_heat", (1, 2))
    assert table.scores == {"ana": 0, "ben": 0}


def test_at_risk_a_wrong_touch_loses_a_play_off():
    table = dealt(variant="risk", cards=2)
    table.take("ana")
    table.take("ben")
    table.take("ana", rightly=False)
    table.move_on()
    assert table.winners == ["ben"]


def test_the_variants_do_not_combine():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"variant": ["burning", "risk"]}, Settings)
