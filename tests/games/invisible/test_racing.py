"""Rules 8 to 12: who takes a card, and when it goes back."""

import pytest

from seethrough.games.invisible.moves import TouchToken
from seethrough.games.invisible.view import FaceDown, FaceUp, PutBack, Taken
from seethrough.kernel.contract import Interrupted, Play, Skip
from tests.games.invisible.driver import dealt, invisible, missing

THREE = ["ana", "ben", "cy"]


def test_the_quickest_right_touch_takes_the_card():
    table = invisible(top_card=missing("hat"))
    table.touch("ben", "hat", after=400)
    table.touch("ana", "hat", after=450)
    assert table.scores == {"ana": 0, "ben": 1}
    assert table.view().pile == 31


def test_the_quicker_player_wins_over_a_slower_connection():
    table = invisible(top_card=missing("hat"), round_trips={"ana": 600})
    table.touch("ben", "hat", after=450)
    table.touch("ana", "hat", after=400, lag=900)
    assert table.scores == {"ana": 1, "ben": 0}


def test_a_page_cannot_claim_more_than_its_connection_explains():
    table = invisible(top_card=missing("hat"))
    table.touch("ben", "hat", after=100, lag=1900)
    table.touch("ana", "hat", after=1400, lag=600)
    assert table.middle == PutBack("dead_heat", (2, 1))


def test_a_touch_before_the_card_shows_is_ignored():
    table = dealt(players=["ana"])
    assert table.touch("ana", "hat", after=0) == "too_late"
    table.take("ana")
    assert table.scores == {"ana": 1}
    assert table.view().tallies[1].wrong == 0


def test_the_verdict_comes_as_soon_as_the_other_pages_have_answered():
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "hat", after=400)
    assert table.view("ben").middle.to_beat == {2: 405}
    table.keep_looking()
    assert table.scores == {"ana": 1, "ben": 0}
    assert table.now == table.middle.opened + 405


def test_a_silent_page_holds_the_verdict_only_for_its_allowance():
    table = invisible(top_card=missing("hat"), round_trips={"ben": 100})
    table.touch("ana", "hat", after=400)
    table.wait(604)
    assert isinstance(table.middle, FaceUp)
    table.wait(1)
    assert table.scores == {"ana": 1, "ben": 0}


def test_a_hidden_page_is_not_waited_for():
    table = invisible(top_card=missing("hat"))
    table.look_away("ben")
    table.touch("ana", "hat", after=400)
    assert table.scores == {"ana": 1, "ben": 0}


@pytest.mark.parametrize("gap", [0, 4])
def test_touches_less_than_five_milliseconds_apart_are_a_dead_heat(gap):
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "hat", after=400)
    table.touch("ben", "hat", after=400 + gap)
    assert table.middle == PutBack("dead_heat", (1, 2))
    assert table.scores == {"ana": 0, "ben": 0}
    assert table.view().pile == 32


def test_five_milliseconds_are_enough_to_win():
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "hat", after=400)
    table.touch("ben", "hat", after=405)
    assert table.scores == {"ana": 1, "ben": 0}


def test_a_wrong_touch_makes_no_dead_heat():
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    table.touch("ben", "hat", after=400)
    assert table.scores == {"ana": 0, "ben": 1}


def test_everyone_sees_a_won_card_with_its_answer_and_the_touches():
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    table.touch("ben", "hat", after=900)
    for middle in (table.view("ana").middle, table.view("ben").middle, table.middle):
        assert (middle.answer, middle.takers, len(middle.face.showing)) == ("hat", (2,), 14)
        touches = [(touch.seat, touch.token, touch.time) for touch in middle.touches]
        assert touches == [(1, "wand", 400), (2, "hat", 900)]


def test_touches_in_the_next_second_and_a_half_are_listed_and_score_nothing():
    table = invisible(players=THREE, top_card=missing("hat"))
    table.take("ana")
    verdict = table.now - table.middle.opened
    assert table.touch("ben", "hat", after=verdict + 1500) is None
    assert table.touch("cy", "hat", after=verdict + 1501) == "too_late"
    assert table.names(touch.seat for touch in table.middle.touches) == ["ana", "ben"]
    assert table.scores == {"ana": 1, "ben": 0, "cy": 0}


def test_late_touches_count_towards_neither_accuracy_nor_best_time():
    table = invisible(players=THREE, top_card=missing("hat"))
    table.take("ana")
    assert table.touch("ben", "hat", after=900) is table.touch("cy", "wand", after=900) is None
    tallies = [(t.right, t.wrong, t.best_time) for t in table.view().tallies.values()]
    assert tallies == [(1, 0, 500), (0, 0, None), (0, 0, None)]


def test_a_wrong_touch_puts_a_player_out_for_that_card():
    table = invisible(players=["ana", "ben"], top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    assert table.middle.out == (1,)
    assert table.touch("ana", "hat", after=500) == "one_touch"
    table.touch("ben", "hat", after=900)
    assert table.scores == {"ana": 0, "ben": 1}
    table.take("ana")
    assert table.scores == {"ana": 1, "ben": 1}


@pytest.mark.parametrize(("settings", "waits"), [({}, 20_000), ({"seconds": 7}, 7000)])
def test_a_card_waits_twenty_seconds_unless_set_otherwise(settings, waits):
    table = invisible(**settings)
    table.wait(waits - 1)
    assert isinstance(table.middle, FaceUp)
    table.wait(1)
    assert table.middle == PutBack("timed_out", ())


def test_a_touch_within_the_time_limit_counts_although_it_arrives_after_it():
    table = invisible(top_card=missing("hat"), round_trips={"ben": 400})
    assert table.touch("ben", "hat", after=19_990, lag=400) is None
    table.wait(1000)
    assert table.scores == {"ana": 0, "ben": 1}


def test_the_time_limit_waits_no_longer_than_the_slowest_round_trip():
    table = invisible(round_trips={"ana": 100, "ben": 400})
    table.wait(20_399)
    assert isinstance(table.middle, FaceUp)
    table.wait(1)
    assert table.middle == PutBack("timed_out", ())


def test_the_time_limit_can_be_off():
    table = invisible(seconds=None)
    table.touch("ana", table.wrong_token, after=400)
    table.touch("ben", table.right_token, after=3_600_000)
    assert table.scores == {"ana": 0, "ben": 1}


@pytest.mark.parametrize(("wrong_after", "left"), [(19_000, 5000), (1000, 19_000)])
def test_a_wrong_touch_leaves_the_others_at_least_five_seconds(wrong_after, left):
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "wand", after=wrong_after)
    table.wait(left - 1)
    assert isinstance(table.middle, FaceUp)
    table.wait(1)
    assert table.middle == PutBack("timed_out", ())


def test_three_untouched_cards_in_a_row_pause_the_game_until_someone_wakes_it():
    table = dealt()
    for _ in range(3):
        table.let_time_out()
    table.wait(3_600_000)
    assert table.middle == FaceDown("dozing")
    assert table.wake("ben") is None
    table.let_time_out()
    table.move_on()
    assert table.middle == FaceDown("waiting")


@pytest.mark.parametrize("ending", ["time", "skip", "pause"])
def test_any_touch_breaks_a_run_of_untouched_cards(ending):
    table = dealt()
    table.let_time_out()
    table.let_time_out()
    table.take("ana", rightly=False)
    if ending == "time":
        table.move_on()
    else:
        table.send(Skip(table.state.round) if ending == "skip" else Interrupted())
    table.let_time_out()
    table.move_on()
    assert table.middle == FaceDown("waiting")


def test_a_card_that_everyone_gets_wrong_goes_back_with_its_answer_unshown():
    table = invisible(top_card=missing("hat"))
    table.touch("ana", "wand", after=400)
    table.touch("ben", "eye", after=500)
    assert table.middle == PutBack("all_wrong", ())
    assert missing("hat") in table.state.pile
    assert table.view().pile == 32


@pytest.mark.parametrize("cards", [2, 3, 32])
@pytest.mark.parametrize("paused", [False, True])
def test_a_card_does_not_come_straight_back_while_there_is_another(cards, paused):
    for seed in range(20):
        table = invisible(cards=cards, seed=seed)
        seen = table.middle.face.showing
        table.let_time_out()
        table.move_on()
        if paused:
            table.send(Interrupted())
        table.next_card()
        assert table.middle.face.showing != seen


def test_the_last_card_comes_back_until_it_is_won():
    table = dealt(cards=2)
    table.take("ana")
    table.next_card()
    seen = table.middle.face.showing
    table.let_time_out()
    table.next_card()
    assert table.middle.face.showing == seen


def test_the_host_can_skip_a_card():
    table = invisible()
    table.send(Skip(table.state.round))
    assert table.middle == PutBack("skipped", ())
    assert table.view().pile == 32


def test_an_interrupted_race_is_replayed_with_a_new_card():
    table = invisible(top_card=missing("hat"), cards=2)
    on_its_way = Play(1, TouchToken(table.state.round, "hat", 400))
    table.send(Interrupted())
    table.next_card()
    assert table.state.pile[0] != missing("hat")
    assert table.send(on_its_way) == "too_late"


def test_someone_who_joins_during_a_race_plays_from_the_next_card():
    table = invisible(top_card=missing("hat"))
    table.join("cy")
    assert table.touch("cy", "hat", after=300) == "not_racing"
    table.take("ana")
    table.take("cy")
    assert table.scores == {"ana": 1, "ben": 0, "cy": 1}


def test_someone_who_leaves_during_a_race_wins_nothing():
    table = invisible(players=THREE, top_card=missing("hat"))
    table.touch("cy", "hat", after=300)
    table.leave("cy")
    table.take("ana")
    assert isinstance(table.middle, Taken)
    assert table.scores == {"ana": 1, "ben": 0}


@pytest.mark.parametrize("variant", ["normal", "burning", "risk"])
def test_a_touch_from_a_seat_that_has_left_is_refused(variant):
    table = invisible(players=THREE, variant=variant)
    table.leave("cy")
    assert table.touch("cy", table.right_token, after=300) == "not_racing"


def test_the_limit_of_a_card_that_was_won_early_does_not_end_the_next():
    table = invisible()
    first_limit = table.middle.until
    table.take("ana")
    table.next_card()
    second = table.middle
    table.wait(first_limit + 1 - table.now)
    assert table.middle == second
