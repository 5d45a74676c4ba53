"""Who may ask for what, and who stands in for an absent host."""

import pytest

from seethrough.games.invisible.state import Settings
from seethrough.pictures.enigmas import Enigma, Pack
from seethrough.room import events
from seethrough.room.presence import HOST_GRACE
from tests.support.party import lobby, playing


def hosts(party):
    return [seat.name for seat in party.view().seats if seat.host]


@pytest.mark.parametrize(
    ("scene", "wish"),
    [
        (lobby, events.AddBot()),
        (lobby, events.SetBot(3, "hard")),
        (lobby, events.Remove(3)),
        (lobby, events.SetYoung(2, young=True)),
        (lobby, events.ChooseGame("imagine")),
        (lobby, events.Configure(Settings(variant="risk"))),
        (lobby, events.Lock(locked=True)),
        (lobby, events.FormTeams(2)),
        (lobby, events.Rename(2, "bo")),
        (lobby, events.MoveSeat(2, 0)),
        (lobby, events.GiveHeadStart(2, 500)),
        (lobby, events.HandOver(2)),
        (lobby, events.Start(0)),
        (lobby, events.ToLobby(0)),
        (playing, events.SetPaused(1, paused=True)),
        (playing, events.SkipRound(1, round=1)),
        (playing, events.EndGame(1)),
        (playing, events.CorrectScore(1, seat=2, by=1)),
    ],
)
def test_only_the_host_runs_the_room(scene, wish):
    party = scene("ana", "ben", bot_levels=["easy"])
    party.connect("tv")
    assert party.ask("ben", wish) == party.ask("tv", wish) == "not_host"
    assert party.ask("ana", wish) is None


@pytest.mark.parametrize("victim", [1, 2])
def test_not_even_the_host_moves_for_another_seat(victim):
    party = playing("ana", "ben", bot_levels=["easy"])
    assert party.ask("ana", party.right_touch(party.names[victim])) == "not_your_seat"


def test_a_host_who_reloads_stays_host():
    party = lobby("ana", "ben")
    party.disconnect("ana")
    party.wait(HOST_GRACE - 1)
    assert hosts(party) == ["ana"]
    party.connect("ana")
    party.wait(60_000)
    assert hosts(party) == ["ana"]


def test_the_first_person_present_stands_in_until_the_host_is_back():
    party = lobby("ana", "ben", bot_levels=["easy"])
    party.join("cy")
    party.disconnect("ben")
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    assert hosts(party) == ["cy"]
    assert party.ask("cy", events.AddBot()) is None
    party.connect("ana")
    assert hosts(party) == ["ana"]
    assert party.ask("cy", events.AddBot()) == "not_host"


def test_a_stand_in_who_goes_is_replaced_too():
    party = lobby("ana", "ben", "cy")
    for name in ("ana", "ben"):
        party.disconnect(name)
        party.wait(HOST_GRACE)
    assert hosts(party) == ["cy"]


def test_whoever_joins_a_room_long_deserted_stands_in_at_once():
    party = lobby("ana")
    party.disconnect("ana")
    party.wait(60_000)
    party.join("ben")
    assert hosts(party) == ["ben"]


@pytest.mark.parametrize("going", [events.Leave, events.Remove])
def test_a_host_who_loses_their_last_seat_passes_the_role_on_for_good(going):
    party = lobby("ana", "ben")
    party.ask("ana", going(party.seat("ana")))
    assert party.ask("ana", events.Start(0)) == "not_host"
    party.join("ana")
    assert hosts(party) == ["ben"]
    assert party.ask("ben", events.Start(0)) is None


def test_the_role_passes_to_someone_who_is_there():
    party = lobby("ana", "ben", "cy")
    party.disconnect("ben")
    party.ask("ana", events.Leave(party.seat("ana")))
    party.connect("ben")
    assert hosts(party) == ["cy"]


def test_a_stand_in_who_leaves_passes_the_role_on_until_the_host_is_back():
    party = lobby("ana", "ben", "cy")
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    party.ask("ben", events.Leave(party.seat("ben")))
    assert hosts(party) == ["cy"]
    party.connect("ana")
    assert hosts(party) == ["ana"]


def test_a_host_with_nobody_to_pass_the_role_to_keeps_it():
    party = lobby("ana", bot_levels=["easy"])
    party.ask("ana", events.Leave(party.seat("ana")))
    assert party.ask("ana", events.AddBot()) is None


@pytest.mark.parametrize(
    "grab", [events.Remove(1), events.HandOver(2), events.HandOver(3), events.Leave(2)]
)
def test_nothing_that_a_stand_in_does_keeps_the_room_from_its_host(grab):
    party = lobby("ana", "ben", "cy")
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    assert party.ask("ben", events.Lock(locked=True)) is None
    assert party.ask("ben", grab) is None
    party.crash()
    for name in ("ben", "cy", "ana"):
        party.connect(name)
    assert [party.view(name).you.host for name in ("ana", "ben", "cy")] == [True, False, False]


def test_a_stand_in_can_pass_the_powers_on():
    party = lobby("ana", "ben", "cy")
    party.disconnect("ana")
    party.wait(HOST_GRACE)
    party.ask("ben", events.HandOver(3))
    assert hosts(party) == ["cy"]
    party.ask("cy", events.Leave(3))
    assert party.room.acting_host == "ben"


def test_the_host_hands_over_for_good_to_a_person_who_is_there():
    party = lobby("ana", "ben", "cy", bot_levels=["easy"])
    party.disconnect("cy")
    for seat in (3, 4):
        assert party.ask("ana", events.HandOver(seat)) == "player_away"
    party.ask("ana", events.HandOver(2))
    assert party.ask("ana", events.HandOver(1)) == "not_host"


def test_a_teacher_hosts_without_playing():
    party = lobby("ana", "ben", "cy")
    party.ask("ana", events.Leave(1, keep_hosting=True))
    party.disconnect("ana")
    party.wait(60_000)
    party.connect("ana")
    assert party.ask("ana", events.Start(0)) is None
    assert party.scores == {"ben": 0, "cy": 0}


def test_the_host_renames_and_reorders_seats():
    party = lobby("ana", "ben", "cy")
    assert party.ask("ana", events.Rename(2, "CY")) == "name_taken"
    party.ask("ana", events.Rename(2, "Ben"))
    party.ask("ana", events.MoveSeat(3, 0))
    party.ask("ana", events.MoveSeat(1, 99))
    assert party.names == ["cy", "Ben", "ana"]


def test_a_head_start_is_in_plain_sight_and_wins_a_race():
    party = lobby("ana", "ben")
    party.ask("ana", events.GiveHeadStart(2, 500))
    assert [seat.head_start for seat in party.view("ben").seats] == [0, 500]
    party.ask("ana", events.Start(0))
    party.next_card()
    for name, after in (("ana", 400), ("ben", 800)):
        party.wait(400)
        party.ask(name, party.right_touch(name, after))
    assert party.scores == {"ana": 0, "ben": 1}


def test_a_teachers_brief_absence_puts_no_pupil_in_charge():
    party = lobby("teacher", "ana", "ben")
    party.ask("teacher", events.Leave(1, keep_hosting=True))
    party.disconnect("teacher")
    party.wait(44_999)
    assert not party.view("ana").you.host
    party.wait(1)
    assert party.view("ana").you.host


def test_a_pack_does_not_pass_to_the_next_host():
    party = lobby("ana", "ben")
    pack = Pack("In-jokes", (Enigma("the gravy incident", "Holiday"),))
    assert party.happen(events.Asked("ana", 100, events.UsePack("jokes"), pack)) is None
    assert party.view("ben").pack.name == "In-jokes"
    assert party.ask("ana", events.HandOver(2), command=101) is None
    assert party.view("ben").pack is None
