"""What All at once puts in the report."""

from collections import Counter

from seethrough.api import at_once, imagine
from seethrough.games.imagine.at_once import MODE
from seethrough.records.report import pupils_of
from seethrough.records.results import result
from seethrough.room import events
from tests.games.imagine.at_once.driver import FOUR, begun, built, crowd
from tests.support.report import rows_of


def test_a_borrowed_picture_is_built_once_and_met_by_both_circles():
    game = built(crowd(9), rounds=1)
    while isinstance(game.scene(), at_once.Showing):
        game.move_on()
    rows = rows_of(MODE, game.records)
    assert Counter((row.seat, row.outcome) for row in rows) == {
        (seat, outcome): count
        for seat in range(1, 10)
        for outcome, count in (("built", 1), ("missed", 4))
    }


def test_the_end_of_the_game_makes_nobody_miss_what_they_had_no_time_for():
    game = built((*FOUR, "ed"))
    maker, *guessers = game.cast()
    away, solver, passer, thinker = sorted(guessers, key=lambda name: name == "ana")
    game.disconnect(away)
    game.solve(solver)
    game.move(passer, at_once.Pass)
    game.host(events.EndGame(1))
    rows = rows_of(MODE, game.records)
    assert {game.named([row.seat])[0]: row.outcome for row in rows[:4]} == {
        maker: "got_across",
        solver: "got",
        passer: "missed",
        thinker: "cut_short",
    }
    assert [row.outcome for row in rows[4:]] == ["built"] * 4


def test_the_guess_that_the_maker_accepted_is_marked_and_gives_the_time():
    game = built()
    maker, guesser, *_ = game.cast()
    for text in "qqq", "xxx", "zzz":
        game.wait(1000)
        game.move(guesser, imagine.Guess, text)
    assert game.move(maker, at_once.Accept, game.seat(guesser), "xxx") is None
    game.host(events.EndGame(1))
    [row] = [row for row in rows_of(MODE, game.records) if row.outcome == "got"]
    assert (row.after, [each.text for each in row.answers if each.accepted]) == (2000, ["xxx"])


def test_a_bot_is_no_pupil():
    game = begun(bot_levels=("easy",), advised=True)
    game.host(events.EndGame(1))
    games = [result(game.room, "")]
    assert len(games[0].cast) == 5
    assert tuple(pupil.name for pupil in pupils_of(games, games, {}).values()) == FOUR
