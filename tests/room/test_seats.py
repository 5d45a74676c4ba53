from seethrough.kernel.contract import Refusal
from seethrough.room.events import AddBot, Leave, Remove, SetBot
from seethrough.room.rules import open_room
from tests.support.party import lobby, playing


def test_a_room_needs_a_known_game_and_a_named_host():
    assert open_room("BCDFG", 1, "chess", "ana", "Ana") == Refusal("no_such_game")
    assert open_room("BCDFG", 1, "invisible", "ana", " ") == Refusal("name_empty")


def test_people_sit_in_the_order_they_came_each_with_their_own_avatar():
    party = lobby("ana", "ben", "cy")
    assert party.names == ["ana", "ben", "cy"]
    assert len({seat.avatar for seat in party.view().seats}) == 3
    assert party.view("ben").you.seats == (party.seat("ben"),)


def test_a_taken_name_gets_no_seat_but_may_try_another():
    party = lobby("ana")
    assert party.join("ben", "ANA") == "name_taken"
    assert party.join("ben") is None


def test_a_device_joins_once():
    assert lobby("ana", "ben").join("ben", "Benjamin") == "already_seated"


def test_a_room_seats_eight_bots_included():
    party = lobby("ana", bot_levels=["easy"] * 7)
    assert party.view().free_seats == 0
    assert party.join("ben") == party.ask("ana", AddBot()) == "room_full"
    assert len(set(party.names)) == 8


def test_a_bot_does_not_take_a_persons_name():
    usual = lobby("ana", bot_levels=["easy"]).names[1]
    assert lobby(usual, bot_levels=["easy"]).names[1] != usual


def test_only_a_bot_has_a_level():
    party = lobby("ana", bot_levels=["easy"])
    assert party.ask("ana", SetBot(1, "hard")) == "no_such_seat"
    party.ask("ana", SetBot(2, "hard"))
    assert [seat.bot for seat in party.view().seats] == [None, "hard"]


def test_people_give_up_only_their_own_seats():
    party = lobby("ana", "ben")
    assert party.ask("ben", Leave(party.seat("ana"))) == "not_your_seat"
    party.ask("ben", Leave(party.seat("ben")))
    assert party.names == ["ana"]


def test_a_late_removal_does_not_hit_the_next_to_join():
    party = lobby("ana", "ben")
    removal = Remove(party.seat("ben"))
    party.ask("ana", removal)
    party.join("cy")
    assert party.ask("ana", removal) == "no_such_seat"
    assert party.names == ["ana", "cy"]


def test_a_seat_and_its_score_outlive_the_connection():
    party = playing("ana", "ben", "cy")
    party.ask("ben", party.right_touch("ben"))
    party.wait(1000)
    party.disconnect("ben")
    assert [seat.present for seat in party.view().seats] == [True, False, True]
    party.wait(60_000)
    party.connect("ben")
    assert party.view("ben").you.seats == (party.seat("ben"),)
    assert party.scores == {"ana": 0, "ben": 1, "cy": 0}


def test_someone_who_joins_during_a_game_gets_a_score():
    party = playing("ana", "ben")
    party.join("cy")
    assert party.scores == {"ana": 0, "ben": 0, "cy": 0}


def test_an_onlooker_sees_the_card_and_is_forgotten_on_leaving():
    party = playing("ana", "ben")
    party.connect("tv")
    middle = party.view("tv").table.game.middle
    assert (middle.face, middle.may_touch) == (party.middle.face, ())
    party.disconnect("tv")
    assert "tv" not in party.room.devices
