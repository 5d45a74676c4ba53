"""Players who do nothing, drop out, leave or come late hold nothing up and spoil nothing."""

import pytest

from seethrough.games.imagine.view import Acting, Calling, Waiting
from seethrough.kernel.contract import Interrupted
from tests.games.imagine.driver import AN_HOUR, FOUR, announced, dealt, imagine, pieces


def choosing(**settings):
    return dealt(young=["ana"], **settings)


def inventing(**settings):
    return dealt(own_enigmas=True, **settings)


def giver_away(**settings):
    table = imagine(**settings)
    table.drop("ana")
    return table


@pytest.mark.parametrize(("unhurried", "times"), [(False, 1), (True, 3)])
@pytest.mark.parametrize(
    ("stalled", "seconds"), [(choosing, 90), (inventing, 120), (announced, 60), (giver_away, 30)]
)
def test_the_game_moves_on_from_an_idle_giver_after_a_countdown_that_all_can_see(
    stalled, seconds, unhurried, times
):
    table = stalled(unhurried=unhurried)
    assert table.scene.until == seconds * times * 1000
    table.wait(table.scene.until - 1)
    assert table.ending is None
    table.wait(1)
    assert table.ending == "timed_out"
    table.move_on()
    assert table.giver == "ben"


def test_an_unhurried_caller_has_thirty_seconds():
    assert dealt(unhurried=True).scene.until == 30_000


def test_turns_that_nobody_begins_show_no_answer_and_use_no_enigma():
    table = choosing()
    table.move_on()
    assert table.scene.turn.enigma is None
    table.wait(AN_HOUR)
    assert not any(table.memory.values())


def test_a_giver_who_comes_back_in_time_carries_on():
    table = giver_away()
    table.wait(29_000)
    table.come_back("ana")
    table.wait(AN_HOUR)
    assert (table.answer, table.scene.picture) == ("elephant", pieces("oval"))


def test_the_comings_and_goings_of_others_do_not_extend_an_absent_givers_countdown():
    table = giver_away()
    table.wait(20_000)
    table.join("di")
    assert table.scene.until == 30_000


def test_an_absent_givers_picture_can_still_be_guessed():
    table = giver_away()
    table.guess("ben", "elephant")
    table.move_on()
    assert table.scores == {"ana": 1, "ben": 1, "cy": 0}


def test_an_absent_player_neither_gives_nor_calls():
    table = dealt(FOUR)
    table.drop("ben")
    for giver in ["cy", "di", "ana"] * 4:
        table.turn()
        assert table.giver == giver
        assert table.caller != "ben"


def test_a_vote_waits_ten_seconds_for_a_guesser_who_drops_out():
    table = imagine()
    table.vote("ben", "give_up")
    table.drop("cy")
    table.wait(9999)
    assert table.ending is None
    table.wait(1)
    assert table.ending == "gave_up"


def test_a_reload_decides_no_vote():
    table = imagine()
    table.vote("ben", "foul")
    table.drop("cy")
    table.wait(9000)
    table.come_back("cy")
    table.wait(AN_HOUR)
    assert isinstance(table.scene, Acting)


def test_a_vote_that_an_absent_guesser_could_not_turn_carries_at_once():
    table = imagine(FOUR)
    table.drop("di")
    table.vote("ben", "foul")
    table.vote("cy", "foul")
    assert table.ending == "foul"


def test_a_reload_costs_no_turn():
    table = imagine()
    table.give_up()
    table.wait(5000)
    table.drop("ben")
    assert table.scene.until == 15_000
    table.wait(9000)
    table.come_back("ben")
    table.move_on()
    assert table.giver == "ben"


def test_a_phone_that_keeps_dropping_out_cannot_hold_up_the_next_turn():
    table = imagine()
    table.give_up()
    for _ in range(4):
        table.come_back("cy")
        table.drop("cy")
        table.wait(4000)
    assert table.giver == "ben"


def test_the_vote_of_a_guesser_who_is_away_does_not_count():
    table = imagine(FOUR)
    table.vote("ben", "foul")
    table.drop("ben")
    table.vote("cy", "foul")
    assert table.ending is None


def test_a_lone_vote_does_not_carry_because_its_voter_is_first_back_from_a_restart():
    table = imagine(FOUR)
    table.vote("ben", "foul")
    table.send(Interrupted(restarted=True))
    table.drop(*FOUR)
    for name in ("ben", "ana", "cy", "di"):
        table.come_back(name)
    assert isinstance(table.scene, Acting)


def test_a_lone_vote_does_not_carry_because_everyone_else_has_dropped():
    table = imagine()
    table.vote("ben", "foul")
    table.drop("ana")
    table.drop("cy")
    assert isinstance(table.scene, Acting)


def test_with_one_player_left_no_card_is_dealt_until_another_is_back():
    table = imagine()
    table.give_up()
    table.drop("ben", "cy")
    memory = table.memory
    table.wait(AN_HOUR)
    assert (table.scene, table.memory) == (Waiting(), memory)
    table.come_back("cy")
    assert isinstance(table.scene, Calling)
    assert table.giver == "cy"


@pytest.mark.parametrize("stage", [dealt, choosing, inventing, announced, imagine])
def test_the_turn_of_a_giver_who_leaves_is_skipped(stage):
    table = stage()
    table.leave("ana")
    assert table.ending == "skipped"
    table.move_on()
    assert table.giver == "ben"


def test_turns_go_on_clockwise_from_a_giver_who_has_left():
    table = dealt(FOUR, starter=3)
    table.leave("cy")
    table.move_on()
    assert table.turns(None, None, None) == ["di", "ana", "ben"]


def test_chance_calls_for_a_caller_who_has_left():
    table = dealt(FOUR)
    table.leave(table.caller)
    table.wait(10_000)
    assert table.card.number is not None


def test_someone_who_leaves_wins_nothing_and_cannot_play():
    table = imagine(FOUR)
    table.guess("di", "elephant")
    table.leave("di")
    table.wait(5000)
    assert table.guess("di", "elephant") == table.vote("di", "foul") == "not_guessing"
    assert (table.ending, set(table.scores.values())) == (None, {0})


def test_the_game_ends_when_only_one_player_has_a_seat():
    table = imagine()
    table.leave("ben")
    table.leave("cy")
    table.wait(6000)
    assert table.winners == ["ana"]


def test_someone_who_joins_late_sees_the_picture_guesses_at_once_and_gets_a_turn():
    table = imagine(seconds=60)
    table.wait(20_000)
    table.join("di")
    scene = table.view("di").scene
    assert (scene.picture, scene.answer, scene.until) == (pieces("oval"), None, 60_000)
    assert table.turns("di", None, None, None) == ["ana", "ben", "cy", "di"]
    assert table.scores["di"] == 1
