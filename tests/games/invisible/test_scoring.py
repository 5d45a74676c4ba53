"""Rules 13 and 14: points, the end and the play-off."""

from seethrough.games.invisible.cards import deck
from seethrough.kernel.contract import Correct, End
from tests.games.invisible.driver import dealt


def after(*takers, players=("ana", "ben", "cy")):
    """A game whose whole pile has gone to these players."""
    table = dealt(players, cards=len(takers))
    for taker in takers:
        assert table.winners is None
        table.take(taker)
    table.move_on()
    return table


def test_the_highest_score_wins_when_the_pile_is_empty():
    table = after(*["ana"] * 17, *["ben"] * 15)
    assert table.scores == {"ana": 17, "ben": 15, "cy": 0}
    assert table.winners == ["ana"]


def test_one_player_alone_finishes_too():
    assert after("ana", "ana", players=["ana"]).winners == ["ana"]


def test_a_tie_for_second_place_is_not_played_off():
    assert after("ana", "ana", "ben", "cy").winners == ["ana"]


def test_a_tie_is_played_off_from_a_reshuffled_deck_with_scores_kept():
    table = after(*["ana", "ben"] * 16)
    assert table.view().play_off
    assert set(table.state.pile) == set(deck("wizard"))
    assert table.state.pile != dealt().state.pile
    table.take("ben")
    table.move_on()
    assert table.scores == {"ana": 16, "ben": 17, "cy": 0}
    assert table.winners == ["ben"]


def test_only_the_leaders_play_off():
    table = after("ana", "ben")
    table.next_card()
    assert table.names(table.view().racers) == ["ana", "ben"]
    assert table.touch("cy", table.right_token, after=300) == "not_racing"


def test_a_play_off_goes_on_until_one_player_leads():
    table = after("ana", "ben")
    table.take("ana", rightly=False)
    table.take("ben", rightly=False)
    table.move_on()
    assert table.winners is None
    table.take("ana")
    table.move_on()
    assert table.winners == ["ana"]


def test_level_leaders_share_a_game_that_the_host_ends():
    table = after("ana", "ben")
    table.send(End())
    assert table.winners == ["ana", "ben"]


def test_a_correction_after_the_end_can_change_the_winner():
    table = after("ana", "ana", "ben")
    table.send(Correct(table.seats["ben"], 2))
    assert table.winners == ["ben"]


def test_accuracy_and_best_time_are_kept_for_the_podium():
    table = dealt(["ana"])
    for right, time in [(True, 900), (False, 200), (True, 700), (True, 800)]:
        table.next_card()
        table.touch("ana", table.right_token if right else table.wrong_token, after=time)
    tally = table.view().tallies[1]
    assert (tally.right, tally.wrong, tally.best_time) == (3, 1, 700)
