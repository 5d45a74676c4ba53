"""What the host has decided stays decided, also while someone stands in."""

import pytest

from seethrough.room import events
from seethrough.room.presence import HOST_GRACE
from tests.support.party import lobby, playing


def hand_to_a_stand_in(party):
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    assert party.view("ben").you.standing_in


def test_a_removed_device_stays_out_until_the_host_lets_it_back():
    party = lobby("ana", "ben", "cy", "di")
    party.ask("ana", events.Remove(3))
    party.disconnect("di")
    party.crash()
    for device in "ana", "ben", "cy":
        party.connect(device)
    for request in events.Join("Cyril"), events.AddPlayer("Cyril"), events.Claim(4):
        assert party.ask("cy", request) == "removed"
    assert (party.view("cy").you.removed, party.view("ben").you.may_let_back) == (True, ())
    assert [each.name for each in party.view("ana").you.may_let_back] == ["cy"]
    hand_to_a_stand_in(party)
    assert party.ask("ben", events.LetBack(3)) == "not_for_a_stand_in"
    party.connect("ana")
    assert party.ask("ana", events.LetBack(3)) is None
    assert party.join("cy") is None


def test_a_stand_in_cannot_bar_the_host_and_can_undo_their_own_removal():
    party = lobby("ana", "ben", "cy")
    hand_to_a_stand_in(party)
    for request in events.Remove(1), events.Remove(3), events.LetBack(3):
        assert party.ask("ben", request) is None
    assert party.join("cy") is party.join("ana") is None


@pytest.mark.parametrize("change", [events.CorrectScore(1, 2, 5), events.Rename(1, "loser")])
def test_a_stand_in_changes_scores_and_names_only_until_the_end(change):
    party = playing("ana", "ben", "cy")
    hand_to_a_stand_in(party)
    assert party.ask("ben", change) is None
    assert party.ask("ben", events.EndGame(1)) is None
    assert party.ask("ben", change) == "not_for_a_stand_in"
    party.connect("ana")
    assert party.ask("ana", change) is None


def test_a_stand_in_may_go_on_with_a_game_that_the_host_paused_but_never_end_it():
    party = playing("ana", "ben", "cy")
    party.ask("ana", events.SetPaused(1, paused=True))
    hand_to_a_stand_in(party)
    assert party.view("ben").table.put_by
    skip = events.SkipRound(1, party.table.scores.round)
    for request in events.EndGame(1), skip, events.CorrectScore(1, 2, 50), events.Remove(3):
        assert party.ask("ben", request) == "not_for_a_stand_in"
    for paused in False, True:
        assert party.ask("ben", events.SetPaused(1, paused)) is None
        assert party.ask("ben", events.EndGame(1)) == "not_for_a_stand_in"
    party.connect("ana")
    party.ask("ana", events.SetPaused(1, paused=False))
    hand_to_a_stand_in(party)
    for request in events.SetPaused(1, paused=True), events.EndGame(1):
        assert party.ask("ben", request) is None


def test_a_stand_in_cannot_take_the_hosts_seat_and_score_out_of_a_game():
    party = playing("ana", "ben", "cy")
    hand_to_a_stand_in(party)
    assert party.ask("ben", events.Remove(1)) == "not_for_a_stand_in"
    assert party.ask("ben", events.Remove(3)) is None


def test_a_stand_in_cannot_lift_the_hosts_bar_on_a_tablet_by_adding_their_own():
    party = lobby("ana", "cy", "ben")
    party.ask("cy", events.AddPlayer("di"))
    party.ask("ana", events.Remove(4))
    hand_to_a_stand_in(party)
    party.ask("ben", events.Remove(2))
    assert party.ask("ben", events.LetBack(2)) == "not_for_a_stand_in"


def test_playing_on_without_both_players_of_a_play_off_shares_the_win_between_them():
    party = playing("ana", "ben", "cy", cards=2)
    for name in "ben", "cy":
        party.ask(name, party.right_touch(name))
        party.wait(1000)
        party.next_card()
    assert party.table.game.play_off
    party.disconnect("ben")
    party.disconnect("cy")
    assert party.ask("ana", events.SetPaused(1, paused=False)) is None
    assert (party.table.scores.winners, party.table.paused) == ((2, 3), None)


def test_a_host_with_no_player_left_is_told_why_the_game_cannot_go_on():
    party = playing("ana", "ben")
    party.ask("ana", events.Leave(1, keep_hosting=True))
    party.disconnect("ben")
    assert party.ask("ana", events.SetPaused(1, paused=False)) == "nobody_to_play"
