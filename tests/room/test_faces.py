"""Animals and colours, and who is kept from reacting."""

from msgspec.structs import replace

from seethrough.games.imagine import state as imagine
from seethrough.room.events import AddPlayer, ChooseFace, Configure, Start
from tests.support.party import lobby, playing


def faces(party):
    return [(seat.avatar, seat.colour) for seat in party.view().seats]


def test_48_people_all_look_different():
    worn = faces(lobby(*(f"p{n}" for n in range(48))))
    assert len(set(worn)) == 48
    assert worn[:16] == [(n, n) for n in range(16)]


def test_a_taken_face_comes_on_another_colour_until_there_is_none():
    names = [f"p{n}" for n in range(17)]
    party = lobby(*names)
    answers = [party.ask(name, ChooseFace(party.seat(name), 1, 0)) for name in names[:16]]
    assert answers == [None] * 16
    assert sorted(faces(party)[:16]) == [(1, colour) for colour in range(16)]
    assert party.ask("p16", ChooseFace(party.seat("p16"), 1, 3)) == "face_taken"


def test_each_seat_of_a_device_has_its_own_choice_which_is_saved():
    party = lobby("ana", "ben")
    party.ask("ben", AddPlayer("cy"))
    assert party.ask("ben", ChooseFace(party.seat("cy"), 9, 4)) is None
    assert party.ask("ana", ChooseFace(party.seat("cy"), 1, 2)) == "not_your_seat"
    party.crash()
    assert faces(party) == [(0, 0), (1, 1), (9, 4)]


def test_a_seat_saved_without_a_colour_has_its_animals_own():
    party = lobby("ana")
    party.room = party.room.with_seat(replace(party.room.seats[0], avatar=7, chosen_colour=None))
    assert faces(party) == [(7, 7)]


def test_everybody_is_hushed_during_a_race_and_nobody_at_its_verdict():
    party = playing("ana", "ben")
    assert party.view().hushed == (1, 2)
    party.ask("ana", party.right_touch("ana"))
    party.move_on()
    assert (party.scores["ana"], party.view().hushed) == (1, ())


def test_a_hushed_giver_cannot_hint_with_a_new_face():
    party = lobby("ana", "ben", "cy")
    party.ask("ana", Configure(imagine.Settings()))
    party.ask("ana", Start(0))
    [giver] = party.view().hushed
    answers = {s.id: party.ask(s.name, ChooseFace(s.id, 9, s.id)) for s in party.view().seats}
    assert answers == {1: None, 2: None, 3: None, giver: "not_now"}
