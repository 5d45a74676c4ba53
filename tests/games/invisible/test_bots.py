from random import Random
from statistics import median

import pytest

from seethrough.games.invisible.bots import plan
from seethrough.games.invisible.view import FaceUp, Taken
from seethrough.kernel.bots import Bot
from seethrough.room.events import Leave, SetPaused, Start
from tests.games.invisible.driver import invisible, missing, only
from tests.support.party import lobby, playing

LEVELS = ["easy", "medium", "hard"]


def touches(level, card):
    view = invisible(top_card=card).view("ana")
    return [next(plan(view, Bot(1, level, Random(seed)))).move for seed in range(1000)]


def typical_time(level, card):
    return median(touch.after for touch in touches(level, card))


def play_out(party):
    for _ in range(10_000):
        if party.table.scores.winners is not None:
            return
        party.move_on()
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("card", [missing("hat"), missing("owl"), only("key")])
def test_harder_bots_are_quicker_and_slip_less(card):
    easy, medium, hard = (typical_time(level, card) for level in LEVELS)
    assert easy > medium > hard
    easy, medium, hard = (
        sum(touch.token != card.odd_one for touch in touches(level, card)) for level in LEVELS
    )
    assert 500 > easy > medium > hard > 0


def test_even_a_hard_bot_takes_human_times():
    times = [touch.after for touch in touches("hard", only("hat"))]
    assert min(times) > 400
    assert len(set(times)) > 100


def test_a_missing_thing_takes_longer_to_find_than_a_lone_one():
    assert typical_time("medium", missing("owl")) > typical_time("medium", only("owl"))


@pytest.mark.parametrize(("lead", "winner"), [(20, 1), (-20, 2)])
def test_a_bot_races_through_the_arbiter_like_anyone_else(lead, winner):
    party = playing("ana", bot_levels=["hard"], variant="risk")
    (intent,) = party.bot_plans
    touch = party.right_touch("ana", after=intent.plan.move.after - lead)
    party.wait(intent.at - party.now + 300)
    assert isinstance(party.middle, FaceUp)
    party.ask("ana", touch)
    assert party.middle.takers == (winner,)


def test_a_bot_answers_a_time_to_beat_without_delaying_the_verdict():
    party = playing("ana", bot_levels=["easy"])
    party.wait(300)
    party.ask("ana", party.right_touch("ana", after=300))
    party.wait(5)
    assert isinstance(party.middle, Taken)


def test_a_bot_does_not_change_its_mind_when_something_else_happens():
    party = playing("ana", bot_levels=["medium"])
    intents = party.bot_plans
    party.join("ben")
    assert party.bot_plans == intents != []


def test_bots_rest_in_the_lobby_and_in_a_pause():
    party = lobby("ana", bot_levels=["hard"], draw_by_hand=True)
    assert party.bot_plans == []
    party.ask("ana", Leave(1))
    party.join("ana")
    party.ask("ana", Start(0))
    assert len(party.bot_plans) == 1
    party.ask("ana", SetPaused(1, paused=True))
    assert party.bot_plans == []


@pytest.mark.parametrize("variant", ["normal", "burning", "risk", "everyone"])
@pytest.mark.parametrize("draw_by_hand", [False, True])
@pytest.mark.parametrize("levels", [["easy"], LEVELS, ["hard"] * 7])
def test_bots_play_a_whole_game_and_no_move_of_theirs_is_refused(variant, draw_by_hand, levels):
    party = playing("ana", bot_levels=levels, variant=variant, draw_by_hand=draw_by_hand)
    play_out(party)
    (winner,) = party.table.scores.winners
    assert party.room.seat(winner).bot


def test_the_hard_bot_beats_the_easy_one():
    party = playing("ana", bot_levels=["easy", "hard"])
    play_out(party)
    _, easy, hard = party.scores.values()
    assert hard > 2 * easy


def test_an_easy_bot_scores_beside_a_hard_one_when_everyone_scores():
    party = playing("ana", bot_levels=["easy", "hard"], variant="everyone")
    play_out(party)
    _, easy, hard = party.scores.values()
    assert hard > easy >= 32 / 2
