"""Rules 3, 15 and 16: the end of the game, the extra round, and two playing together."""

from seethrough.games.imagine import GAME
from seethrough.games.imagine.view import Calling, Gallery
from seethrough.kernel.contract import Correct, End, Skip
from tests.games.imagine.driver import FOUR, dealt, imagine, pieces


def two_level_leaders():
    """Ana and Ben have 2 each after the only lap."""
    table = dealt(FOUR, laps=1)
    table.turns("ben", "ana", None, None)
    return table


def all_level():
    table = dealt(laps=1)
    table.turns("ben", "cy", "ana")
    return table


def test_the_game_ends_when_everyone_has_had_two_enigmas_guessed():
    table = dealt()
    table.turns("ben", "ana", "ana", "ben", "ana")
    assert (table.view().successes, table.winners) == ({1: 2, 2: 2, 3: 1}, None)
    table.turn("ana")
    assert (table.scores, table.winners) == ({"ana": 6, "ben": 4, "cy": 2}, ["ana"])


def test_a_player_who_has_their_two_keeps_giving_and_scoring_and_tokens_never_run_out():
    table = dealt()
    for _ in range(10):
        assert table.turns("ben", "ana", None) == ["ana", "ben", "cy"]
    assert (table.scores, table.winners) == ({"ana": 20, "ben": 20, "cy": 0}, None)


def test_an_absent_player_does_not_hold_up_the_end():
    table = dealt(FOUR)
    table.drop("di")
    table.turns(*["ben", "ana", "ana"] * 2)
    assert table.winners == ["ana"]


def test_the_host_can_limit_the_laps():
    table = dealt(laps=2, starter=2)
    assert table.turns("ana", "ana", None, None, None) == ["ben", "cy", "ana", "ben", "cy"]
    assert table.winners is None
    table.turn()
    assert (table.winners, table.view().lap) == (["ana"], 2)


def test_laps_are_counted_so_that_the_host_can_be_offered_the_end_after_the_fourth():
    table = dealt()
    table.turns(*[None] * 11)
    assert table.view().lap == 4
    table.turn()
    assert table.view().lap == 5


def test_the_host_can_end_early_and_level_leaders_then_share_the_win():
    table = dealt()
    table.turn("ben")
    table.send(End())
    assert table.winners == ["ana", "ben"]


def test_the_host_can_correct_a_score_even_after_the_end():
    table = dealt()
    table.turn("ben")
    table.send(End())
    table.send(Correct(2, 1))
    assert table.winners == ["ben"]


def test_skipping_twice_moves_the_game_one_step():
    table = imagine()
    skip = Skip(table.state.round)
    assert (table.send(skip), table.send(skip), table.ending) == (None, "too_late", "skipped")
    skip = Skip(table.state.round)
    assert (table.send(skip), table.send(skip), table.giver) == (None, "too_late", "ben")
    assert isinstance(table.scene, Calling)


def test_the_end_shows_every_picture_with_its_answer():
    table = dealt()
    answers = [table.turn("ben"), table.turn()]
    table.send(Skip(table.state.round))
    table.send(End())
    assert isinstance(table.scene, Gallery)
    assert [turn.enigma.answer for turn in table.scene.turns] == answers
    assert [turn.picture for turn in table.scene.turns] == [pieces("oval")] * 2


def test_in_the_extra_round_someone_outside_the_tie_gives_and_only_the_tied_guess():
    table = two_level_leaders()
    assert (table.giver, table.guessers, table.view().tied) == ("cy", ["ana", "ben"], (1, 2))
    table.begin_acting()
    assert table.guess("di", table.answer) == table.award("di") == "not_guessing"
    assert table.vote("di", "foul") == "not_guessing"
    table.turn("ben")
    assert table.winners == ["ben"]


def test_whoever_is_still_level_after_the_extra_round_shares_the_win():
    for solvers in ([], ["ana", "ben"]):
        table = two_level_leaders()
        table.turn(*solvers)
        assert table.winners == ["ana", "ben"]


def test_if_everyone_is_tied_each_gives_once_and_only_guesses_score():
    table = all_level()
    assert table.turns("ben", "cy", "ben") == ["ana", "ben", "cy"]
    assert (table.scores, table.winners) == ({"ana": 2, "ben": 4, "cy": 3}, ["ben"])


def test_an_absent_giver_is_passed_over_in_the_extra_round():
    table = all_level()
    table.drop("ben")
    assert table.turns("cy", None) == ["ana", "cy"]
    assert table.winners == ["cy"]


def test_there_is_no_extra_round_against_a_leader_who_is_away():
    table = dealt(FOUR, laps=1)
    table.turns("ben", "ana", None)
    table.drop("ben")
    table.turn()
    assert table.winners == ["ana", "ben"]


def test_two_players_play_ten_enigmas_together_and_score_the_number_solved():
    table = dealt(["ana", "ben"])
    assert table.view().turns_together == 10
    assert table.turns(*["ben", "ana"] * 3, None, None, "ben", None) == ["ana", "ben"] * 5
    assert (table.scores, table.winners) == ({"ana": 7, "ben": 7}, ["ana", "ben"])
    assert GAME.scoreboard(table.state).together


def test_two_players_have_ninety_seconds_for_each():
    table = imagine(["ana", "ben"])
    table.wait(89_999)
    assert table.ending is None
    table.wait(1)
    assert table.ending == "timed_out"


def test_a_turn_without_a_clue_is_not_one_of_the_ten():
    table = dealt(["ana", "ben"])
    table.send(Skip(table.state.round))
    table.move_on()
    table.turns(*[None] * 9)
    assert (table.view().played, table.winners) == (9, None)


def test_a_third_player_ends_playing_together_and_the_points_stand():
    table = dealt(("ana", "ben"))
    table.turn("ben")
    table.join("cy")
    table.turn()
    assert table.view().turns_together is None
    table.turn("ana")
    assert table.scores == {"ana": 2, "ben": 1, "cy": 1}


def test_someone_else_who_is_there_gives_the_extra_round_if_its_giver_never_begins():
    table = dealt(("ana", "ben", "cy", "di", "ed"), laps=1)
    table.turns("ben", None, None, None, None)
    assert (table.giver, table.guessers) == ("cy", ["ana", "ben"])
    table.drop("di")
    while table.giver == "cy":
        table.move_on()
    assert table.giver == "ed"
    table.turn("ben")
    assert table.winners == ["ben"]
