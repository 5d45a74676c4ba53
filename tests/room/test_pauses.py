"""The game's clock stops for the host, for missing players and while the server is down."""

import pytest
from msgspec.structs import replace

from seethrough.games.invisible.cards import TOKENS
from seethrough.games.invisible.view import FaceDown, FaceUp, Taken
from seethrough.room.events import AddBot, EndGame, SetPaused, SkipRound
from tests.support.party import playing

PAUSE, RESUME = SetPaused(1, paused=True), SetPaused(1, paused=False)
AN_HOUR = 3_600_000


def test_a_pause_hides_the_card_and_refuses_touches():
    party = playing("ana", "ben")
    touch = party.right_touch("ben")
    party.ask("ana", PAUSE)
    party.wait(AN_HOUR)
    assert (party.table.paused, party.middle) == ("host", FaceDown("waiting"))
    assert party.ask("ben", touch) == "paused"


def test_a_pause_costs_no_game_time():
    paused, unbroken = playing("ana"), playing("ana")
    for party in (paused, unbroken):
        party.ask("ana", party.right_touch("ana"))
    paused.ask("ana", PAUSE)
    paused.wait(AN_HOUR)
    assert isinstance(paused.middle, Taken)
    paused.ask("ana", RESUME)
    for party in (paused, unbroken):
        party.next_card()
    assert paused.middle == unbroken.middle
    assert paused.now == unbroken.now + AN_HOUR


def test_the_game_waits_for_the_only_opponent():
    party = playing("ana", "ben")
    party.disconnect("ben")
    assert party.table.paused == "alone"
    party.connect("ben")
    assert party.table.paused is None


def test_the_game_goes_on_while_two_are_there():
    party = playing("ana", "ben", "cy")
    party.disconnect("cy")
    assert party.table.paused is None
    assert isinstance(party.middle, FaceUp)


def test_dropping_out_after_a_wrong_touch_does_not_pause_the_card_away():
    party = playing("ana", "ben")
    right = party.right_touch("ben")
    wrong = next(token for token in TOKENS if token != right.move.token)
    party.ask("ben", replace(right, move=replace(right.move, token=wrong)))
    party.disconnect("ben")
    assert party.table.paused is None
    assert party.ask("ana", party.right_touch("ana")) is None
    assert (party.scores, party.table.paused) == ({"ana": 1, "ben": 0}, "alone")


@pytest.mark.parametrize("wish", [PAUSE, EndGame(1), SkipRound(1, round=1)])
def test_the_host_cannot_undo_a_race_that_is_already_decided(wish):
    party = playing("ana", "ben")
    party.ask("ben", party.right_touch("ben"))
    assert isinstance(party.middle, FaceUp)
    assert party.ask("ana", wish) is None
    assert party.scores == {"ana": 0, "ben": 1}


def test_the_host_may_play_on_alone_and_is_asked_again_next_time():
    party = playing("ana", "ben")
    party.disconnect("ben")
    party.ask("ana", RESUME)
    assert party.table.paused is None
    party.connect("ben")
    party.disconnect("ben")
    assert party.table.paused == "alone"


def test_bots_do_not_play_on_while_nobody_watches():
    party = playing("ana", bot_levels=["hard", "hard"])
    party.connect("ana", hidden=True)
    party.wait(AN_HOUR)
    assert party.table.paused == "alone"
    assert set(party.scores.values()) == {0}


def test_a_bot_is_company_enough():
    party = playing("ana", "ben")
    party.disconnect("ben")
    party.ask("ana", AddBot())
    assert party.table.paused is None


def test_only_the_host_ends_the_hosts_pause():
    party = playing("ana", "ben")
    party.ask("ana", PAUSE)
    party.disconnect("ben")
    party.connect("ben")
    party.crash()
    party.connect("ana")
    party.connect("ben")
    assert party.table.paused == "host"


def test_a_game_that_is_over_is_not_paused():
    party = playing("ana", "ben")
    party.ask("ana", PAUSE)
    party.ask("ana", EndGame(1))
    assert party.table.paused is None


def test_after_a_restart_the_scores_stand_and_the_game_waits_for_its_players():
    party = playing("ana", "ben")
    party.ask("ben", party.right_touch("ben"))
    party.wait(1000)
    party.crash()
    assert party.scores == {"ana": 0, "ben": 1}
    assert party.table.paused == "alone"
    assert not any(seat.present for seat in party.view().seats)


def crash(party):
    party.crash()
    party.connect("ana")


def pause(party):
    party.ask("ana", PAUSE)
    party.ask("ana", RESUME)


def leave_until_unloaded(party):
    party.disconnect("ana")
    crash(party)


@pytest.mark.parametrize("cards", [2, 3])
@pytest.mark.parametrize("first", [crash, pause, leave_until_unloaded])
@pytest.mark.parametrize("second", [crash, pause, leave_until_unloaded])
def test_a_race_that_is_broken_off_is_replayed_with_a_new_card(cards, first, second):
    for seed in range(10):
        party = playing("ana", cards=cards, seed=seed)
        for break_off in (first, second):
            seen, on_its_way = party.middle.face.showing, party.right_touch("ana")
            break_off(party)
            party.next_card()
            assert party.middle.face.showing != seen
            assert party.ask("ana", on_its_way) == "too_late"
            assert party.table.game.pile == cards
