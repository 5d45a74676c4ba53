"""A classroom: its teacher, its door, and its names."""

import pytest

from seethrough.i18n import LANGUAGES
from seethrough.room import door, events, made_up_names, rules
from seethrough.room.claims import UNATTENDED_WAIT
from seethrough.room.presence import SEATLESS_HOST_GRACE
from seethrough.room.seating import MAX_SEATS
from tests.support.classroom import classroom, console, lesson, sent_to
from tests.support.party import lobby, playing

PUPILS = "Anaïs", "Benno", "Cyrus"


def may_read(party, device):
    return door.may_read_records(party.room.host, party.room.classroom, device)


def test_the_teacher_gives_up_their_seat_and_cannot_take_another():
    party = lobby("teacher", "ana")
    assert party.ask("ana", events.SetClassroom(on=True)) == "not_host"
    assert party.ask("teacher", events.SetClassroom(on=True)) is None
    assert (party.names, party.view().you.host, party.view().reactions) == (["ana"], True, False)
    assert party.join("teacher") == "teacher_does_not_play"
    assert party.ask("teacher", events.HandOver(2)) == "teacher_stays"
    assert party.ask("teacher", events.SetClassroom(on=False)) is None
    assert party.join("teacher") is None
    assert (party.view().classroom, party.view().reactions) == (None, True)


def test_the_switch_waits_for_the_game_to_end():
    assert playing("ana", "ben").ask("ana", events.SetClassroom(on=True)) == "not_in_lobby"
    assert lesson(*PUPILS).ask("teacher", events.SetClassroom(on=False)) == "not_in_lobby"


@pytest.mark.parametrize(
    "request_",
    [events.Mute(2), events.HideWords("x"), events.MakeUpNames(on=True), events.AddTime(1)],
)
def test_another_room_refuses_a_teachers_requests(request_):
    assert playing("ana", "ben").ask("ana", request_) == "not_a_classroom"


def test_nobody_stands_in_and_the_game_runs_on():
    party = lesson(*PUPILS)
    party.disconnect("teacher")
    party.wait(SEATLESS_HOST_GRACE + 1000)
    seen = party.view("Anaïs")
    assert (seen.you.host, seen.classroom.console, seen.table.paused) == (False, None, None)
    for request in events.Remove(3), events.CorrectScore(1, 2, 5), events.EndGame(1):
        assert party.ask("Anaïs", request) == "not_host"


def test_no_seat_is_claimed_without_the_teacher():
    party = classroom("Anaïs")
    party.disconnect("teacher")
    party.disconnect("Anaïs")
    party.connect("other")
    assert party.ask("other", events.Claim(2)) is None
    party.wait(10 * UNATTENDED_WAIT)
    assert party.view("other").you.seats == ()


def start(party):
    party.ask("teacher", events.Start(0))


def remove_one(party):
    party.ask("teacher", events.Remove(party.seat("Cyrus")))


@pytest.mark.parametrize("close_the_door", [start, remove_one])
def test_a_newcomer_sees_nobody_until_the_teacher_says_yes(close_the_door):
    party = classroom(*PUPILS)
    close_the_door(party)
    party.crash()
    for device in "teacher", *PUPILS:
        party.connect(device)
    assert party.join("dora", "Dora") is None
    assert party.view("dora").classroom.waiting
    assert "Anaïs" not in sent_to(party, "dora")
    assert party.view("dora").table is None
    assert "Dora" not in sent_to(party, "Anaïs")
    (newcomer,) = console(party).waiting
    assert party.ask("Anaïs", events.Admit(newcomer.number)) == "not_host"
    assert party.ask("teacher", events.Admit(newcomer.number)) is None
    assert party.view("dora").seats[-1].name == newcomer.name == "Dora"
    assert party.ask("teacher", events.Admit(newcomer.number)) == "too_late"


def test_a_no_leaves_the_newcomer_outside_and_one_who_goes_stops_waiting():
    party = lesson(*PUPILS)
    party.join("dora")
    party.join("emil")
    party.ask("teacher", events.Admit(console(party).waiting[0].number, allow=False))
    party.disconnect("emil")
    seen = party.view("dora").classroom
    assert (seen.waiting, seen.inside, console(party).waiting) == (False, False, ())


def test_a_pupil_cannot_bring_a_second_player_in_unasked():
    party = classroom(*PUPILS, settings=playing("ana", "ben").view().settings)
    start(party)
    assert party.ask("Anaïs", events.AddPlayer("Rude")) is None
    assert party.names == list(PUPILS)


def test_a_screen_that_was_there_stays_and_a_later_one_asks():
    party = lesson(*PUPILS)
    party.disconnect("tv")
    party.connect("tv")
    party.connect("second tv")
    assert (party.view("tv").table is None, party.view("second tv").table is None) == (False, True)
    party.ask("second tv", events.AskToWatch())
    party.ask("teacher", events.Admit(console(party).waiting[0].number))
    assert party.view("second tv").table
    assert party.names == list(PUPILS)


def test_someone_who_only_looked_in_before_the_start_is_outside():
    party = classroom(*PUPILS)
    party.connect("peeker")
    party.disconnect("peeker")
    start(party)
    party.connect("peeker")
    assert party.view("peeker").seats == ()


def test_a_pupil_on_a_new_phone_gets_their_seat_back_by_name_or_by_the_teachers_choice():
    party = lesson(*PUPILS)
    assert party.join("new phone", "benno") == "name_taken"
    party.disconnect("Benno")
    party.disconnect("Cyrus")
    party.join("new phone", "benno")
    party.join("tablet", "C")
    benno, cyrus = console(party).waiting
    assert (benno.own_seat, cyrus.own_seat, cyrus.free_seats) == (3, None, (3, 4))
    assert party.ask("teacher", events.Admit(cyrus.number, seat=2)) == "seat_in_use"
    party.ask("teacher", events.Admit(benno.number))
    party.ask("teacher", events.Admit(cyrus.number, seat=4))
    assert [party.view(each).you.seats for each in ("new phone", "tablet")] == [(3,), (4,)]


def test_records_are_for_the_teacher_and_those_who_played():
    party = lesson(*PUPILS)
    party.ask("Benno", events.Leave(3))
    remove_one(party)
    readers = [d for d in ("teacher", *PUPILS, "tv", "stranger", None) if may_read(party, d)]
    assert readers == ["teacher", "Anaïs", "Benno"]
    assert party.view("Cyrus").seats == ()
    assert party.ask("Cyrus", events.AskToWatch()) == "removed"


def test_someone_who_sat_down_and_left_before_the_start_is_a_stranger():
    party = classroom(*PUPILS, "peeker")
    party.ask("peeker", events.Leave(party.seat("peeker")))
    party.disconnect("peeker")
    start(party)
    party.connect("peeker")
    assert (party.view("peeker").seats, may_read(party, "peeker")) == ((), False)


def test_a_yes_puts_no_more_on_a_screen_than_the_game_allows():
    party = lesson(*PUPILS)
    party.disconnect("Benno")
    party.join("new phone", "Dora")
    party.ask("new phone", events.Claim(3))
    party.ask("teacher", events.AnswerClaim(3, party.view().you.claims[0].ticket, allow=True))
    assert party.ask("teacher", events.Admit(console(party).waiting[0].number)) == "screen_full"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_class_is_handed_names_in_the_teachers_language(language):
    party = classroom("Typed")
    party.happen(events.Spoke("teacher", language))
    party.ask("teacher", events.MakeUpNames(on=True))
    for number in range(MAX_SEATS - 1):
        assert party.join(f"phone {number}", "" if number else "Typed") is None
    assert len(set(party.names)) == MAX_SEATS
    assert set(party.names) <= set(made_up_names.NAMES[language])


def test_a_room_opens_as_a_classroom_without_a_name():
    room = rules.open_room("BCDFG", 1, "imagine", "teacher", "", as_classroom=True)
    assert room.classroom is not None
    assert (room.host, room.seats, room.reactions) == ("teacher", (), False)
