"""From lobby to game to results, with commands that come twice or late."""

import msgspec
import pytest

from seethrough.games.invisible.state import Settings
from seethrough.room import events
from tests.support.party import lobby, playing


@pytest.mark.parametrize("again", [100, 99])
def test_a_repeated_or_overtaken_command_does_nothing(again):
    party = lobby("ana")
    party.ask("ana", events.AddBot(), command=100)
    assert party.ask("ana", events.AddBot(), command=again) == "repeated"
    assert len(party.names) == 2
    assert party.view("ana").you.last_command == 100


def test_a_repeat_is_recognised_after_a_restart():
    party = lobby("ana")
    party.ask("ana", events.AddBot(), command=100)
    party.crash()
    party.connect("ana")
    assert party.ask("ana", events.AddBot(), command=100) == "repeated"


def test_each_device_numbers_its_own_commands():
    party = lobby("ana")
    party.ask("ana", events.AddBot(), command=100)
    party.connect("ben")
    assert party.ask("ben", events.Join("ben"), command=1) is None


def test_pressing_start_twice_starts_one_game():
    party = playing("ana", "ben")
    assert party.ask("ana", events.Start(0)) == party.ask("ana", events.Start(1)) == "too_late"
    assert party.view().game_number == 1


def test_a_game_that_cannot_start_says_why_and_stays_in_the_lobby():
    party = lobby("ana", "ben", variant="burning", cards=2)
    assert party.ask("ana", events.Start(0)) == "too_few_cards"
    assert party.table is None


def test_a_running_game_keeps_its_settings_and_its_table():
    party = playing("ana", "ben")
    assert party.ask("ana", events.Configure(Settings(variant="risk"))) == "not_in_lobby"
    assert party.ask("ana", events.ToLobby(1)) == "not_now"


def test_play_again_deals_afresh_with_the_same_settings():
    party = playing("ana", "ben", variant="risk")
    tokens = party.table.game.tokens
    party.ask("ana", events.CorrectScore(1, party.seat("ben"), 3))
    party.ask("ana", events.EndGame(1))
    assert party.table.scores.winners == (party.seat("ben"),)
    party.ask("ana", events.Start(1))
    assert party.scores == {"ana": 0, "ben": 0}
    assert party.table.game.variant == "risk"
    assert party.table.game.tokens != tokens


def test_commands_for_the_last_game_do_nothing_to_the_next():
    party = playing("ana", "ben")
    late = [party.right_touch("ana"), events.EndGame(1), events.SkipRound(1, round=1)]
    party.ask("ana", events.EndGame(1))
    party.ask("ana", events.Start(1))
    party.next_card()
    assert [party.ask("ana", request) for request in late] == ["too_late"] * 3


def test_back_in_the_lobby_there_is_nothing_to_play():
    party = playing("ana", "ben")
    touch = party.right_touch("ana")
    party.ask("ana", events.EndGame(1))
    party.ask("ana", events.ToLobby(1))
    assert party.table is None
    for request in (touch, events.EndGame(1), events.SetPaused(1, paused=True)):
        assert party.ask("ana", request) == "not_now"


def test_only_a_seat_has_a_score_to_correct():
    assert playing("ana").ask("ana", events.CorrectScore(1, seat=9, by=1)) == "no_such_seat"


def test_no_view_holds_a_device_or_a_seed():
    party = lobby("ana", seed=123_456_789)
    party.join("bens-device", "ben")
    party.ask("ana", events.Start(0))
    party.next_card()
    sent = msgspec.json.encode(party.view("ana")).decode()
    for secret in ("bens-device", party.room.seed, party.room.sitting.state.seed):
        assert str(secret) not in sent
