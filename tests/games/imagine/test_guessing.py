"""Rules 9 and 11 to 13: guesses, fouls, and the ways that a turn ends."""

import pytest

from seethrough.games.imagine.view import Acting
from seethrough.kernel.contract import End, Skip
from tests.games.imagine.driver import AN_HOUR, FOUR, announced, dealt, imagine

FIVE = (*FOUR, "ed")


def test_guessing_opens_with_the_first_card_and_stays_open():
    table = announced()
    table.lay("finger")
    assert table.guess("ben", "elephant") == table.award("ben") == "nothing_laid"
    table.lay("oval")
    table.lay()
    assert table.guess("ben", "elephant") is None


def test_the_giver_has_no_way_to_send_words():
    table = imagine()
    assert table.guess("ana", "it has a trunk") == "not_guessing"
    assert table.invent("elephant", "It has a trunk") == "too_late"
    assert table.guesses("ben") == []


def test_the_first_right_guesser_and_the_giver_score_one_each():
    table = imagine()
    table.guess("ben", "The ELEPHANTS!")
    table.wait(300)
    assert (table.ending, table.solvers) == ("solved", ["ben"])
    assert table.scores == {"ana": 1, "ben": 1, "cy": 0}
    assert table.scene.turn.enigma.answer == "elephant"


def test_another_answer_that_a_host_would_accept_is_right():
    table = imagine(enigma="horse")
    table.guess("ben", "pony")
    table.move_on()
    assert table.solvers == ["ben"]


def test_guessers_who_are_right_at_the_same_moment_score_one_each_and_the_giver_one():
    table = imagine(FOUR)
    table.guess("cy", "elephant")
    table.wait(299)
    table.guess("ben", "elephant")
    table.wait(1)
    assert table.solvers == ["cy", "ben"]
    assert table.scores == {"ana": 1, "ben": 1, "cy": 1, "di": 0}


@pytest.mark.parametrize(("later", "solvers"), [(700, ["ben", "cy"]), (701, ["ben"]), (50, ["cy"])])
def test_the_same_moment_allows_for_lag(later, solvers):
    table = imagine(FOUR, round_trips={"cy": 400, "di": 600})
    table.guess("ben", "elephant")
    table.wait(later)
    assert table.guess("cy", "elephant") is None
    table.move_on()
    assert table.solvers == solvers


def test_a_terrible_link_holds_the_verdict_for_a_second_at_most():
    table = imagine(round_trips={"cy": 60_000})
    table.guess("ben", "elephant")
    table.wait(1000)
    assert table.ending == "solved"


def test_the_verdict_comes_at_once_when_nobody_else_could_be_right():
    table = imagine()
    table.drop("cy")
    table.guess("ben", "elephant")
    assert table.ending == "solved"


def test_a_right_guess_shows_nowhere_and_counts_once_while_others_may_be_on_their_way():
    table = imagine()
    before = table.view("cy"), table.view()
    table.guess("ben", "elephant")
    assert (table.view("cy"), table.view()) == before
    assert table.guess("ben", "elephant") == "too_late"


@pytest.mark.parametrize(
    "upset",
    [
        lambda table: table.give_up(),
        lambda table: table.send(Skip(table.state.round)),
        lambda table: table.send(End()),
        lambda table: (table.vote("cy", "foul"), table.vote("di", "foul"), table.wait(300)),
        lambda table: table.wait(300),
    ],
)
def test_a_right_guess_stands_whatever_happens_before_the_verdict(upset):
    table = imagine(FOUR, seconds=10)
    table.wait(9900)
    table.guess("ben", "elephant")
    upset(table)
    assert table.scores == {"ana": 1, "ben": 1, "cy": 0, "di": 0}


@pytest.mark.parametrize(
    ("named", "scores"),
    [(["cy"], [1, 0, 1]), (["ben", "cy"], [1, 1, 1]), (["cy", "cy"], [1, 0, 1])],
)
def test_the_giver_taps_who_said_it_aloud(named, scores):
    table = imagine()
    table.award(*named)
    assert list(table.scores.values()) == scores


def test_only_the_giver_awards_and_only_to_guessers():
    table = imagine(FOUR)
    table.leave("di")
    assert table.award("ben", by="ben") == "not_your_turn"
    assert table.award("ana") == table.award("ben", "di") == "not_guessing"
    assert set(table.scores.values()) == {0}


def test_the_giver_can_accept_a_typed_guess_that_the_judge_did_not():
    table = imagine()
    table.guess("cy", "jumbo")
    (attempt,) = table.view("ana").scene.attempts
    table.award(*table.names([attempt.seat]))
    assert table.scores == {"ana": 1, "ben": 0, "cy": 1}


def test_a_plain_wrong_guess_reaches_everyone():
    table = imagine()
    table.guess("ben", "teapot")
    assert table.guesses("ana") == table.guesses("cy") == table.guesses() == ["teapot"]


def test_wrong_guesses_can_be_kept_between_the_guesser_and_the_giver():
    table = imagine(show_wrong_guesses=False)
    table.guess("ben", "teapot")
    assert table.guesses("ana") == table.guesses("ben") == ["teapot"]
    assert table.guesses("cy") == table.guesses() == []


@pytest.mark.parametrize(
    ("enigma", "guess"),
    [
        ("horse", "house"),
        ("elephant", "big elephant ears"),
        ("elephant", "lion, elephant or zebra"),
        ("shark", "not a shark"),
        ("shark", "not s h a r k"),
        ("shark", "not 🦈"),
        ("shark", "no es un tiburón"),
        ("horse", "sea horse"),
    ],
)
def test_a_near_miss_reaches_only_its_guesser_and_the_giver(enigma, guess):
    table = imagine(enigma=enigma)
    before = table.view("cy"), table.view()
    table.guess("ben", guess)
    table.wait(5000)
    assert table.guesses("ana") == table.guesses("ben") == [guess]
    assert table.view("ben").scene.attempts[0].close
    assert (table.view("cy"), table.view()) == before


def test_an_honest_typo_wins_and_shows_to_no_other_guesser():
    table = imagine()
    table.guess("ben", "elephnt")
    assert table.guesses("cy") == table.guesses() == []
    table.move_on()
    assert table.solvers == ["ben"]


def test_only_the_latest_guesses_are_kept_and_near_misses_push_none_off_a_screen():
    table = imagine(enigma="horse")
    for number in range(30):
        table.guess("ben", f"teapot {number}")
    for _ in range(30):
        table.guess("ben", "house")
    assert table.guesses("cy") == [f"teapot {number}" for number in range(10, 30)]
    assert len(table.guesses("ana")) == 40


@pytest.mark.parametrize(
    ("answer", "guess", "right"),
    [
        ("école", "ECOLE", True),
        ("Straße", "strasse", True),
        ("кіт", "КІТ", True),
        ("🐘", "🐘", True),
        ("猫", "犬", False),
        ("🐘", "🦒", False),
        ("???", "!!!", False),
    ],
)
def test_guesses_work_in_any_script(answer, guess, right):
    table = dealt(["ana", "ben"], own_enigmas=True)
    table.invent(answer, "Thing")
    table.lay("oval")
    assert table.guess("ben", guess) is None
    assert (table.ending == "solved") is right


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        ("", "guess_empty"),
        (" \t\u200b", "guess_empty"),
        ("x" * 81, "guess_too_long"),
        ("tea\x07pot", "guess_unprintable"),
    ],
)
def test_an_empty_overlong_or_unprintable_guess_is_refused(guess, code):
    table = imagine()
    assert table.guess("ben", guess) == code
    assert table.guesses("ana") == []


@pytest.mark.parametrize(("proposal", "ending"), [("foul", "foul"), ("give_up", "gave_up")])
def test_a_turn_ends_without_points_when_most_guessers_agree(proposal, ending):
    table = imagine(FIVE)
    for name in ("ben", "ben", "cy"):
        table.vote(name, proposal)
    assert (table.ending, table.scene.votes_needed) == (None, 3)
    table.vote("di", proposal)
    assert (table.ending, table.scene.turn.enigma.answer) == (ending, "elephant")
    assert set(table.scores.values()) == {0}


def test_a_vote_can_be_taken_back_and_the_two_kinds_do_not_add_up():
    table = imagine()
    table.vote("ben", "foul")
    table.vote("ben", "foul", agree=False)
    table.vote("ben", "give_up")
    table.vote("cy", "foul")
    assert (table.scene.fouls, table.scene.give_ups) == ((3,), (2,))


def test_the_giver_has_no_vote_and_a_guesser_cannot_give_up_for_all():
    table = imagine()
    assert table.vote("ana", "foul") == "not_guessing"
    assert table.give_up(by="ben") == "not_your_turn"


def test_the_giver_may_give_up_and_the_answer_is_then_shown():
    table = imagine()
    table.give_up()
    assert (table.ending, table.scene.turn.enigma.answer) == ("gave_up", "elephant")
    assert set(table.scores.values()) == {0}


def test_there_is_no_time_limit_by_default():
    table = imagine()
    table.wait(AN_HOUR)
    assert isinstance(table.scene, Acting)
    assert table.scene.until is None


def test_an_agreed_time_limit_ends_the_turn_without_points():
    table = imagine(seconds=120)
    assert table.scene.until == 120_000
    table.wait(119_999)
    assert table.ending is None
    table.wait(1)
    assert (table.ending, table.scene.turn.enigma.answer) == ("timed_out", "elephant")
    assert set(table.scores.values()) == {0}


def test_the_limit_of_a_turn_that_ended_early_does_not_end_the_next():
    table = imagine(seconds=60)
    table.wait(30_000)
    table.turn("ben")
    table.begin_acting()
    table.wait(59_999)
    assert isinstance(table.scene, Acting)
