from seethrough.games.invisible.moves import Shown
from seethrough.games.invisible.view import FaceDown, FaceUp
from seethrough.kernel.contract import Refusal
from seethrough.room import events
from seethrough.room.events import AddBot, Leave, Remove, SetBot
from seethrough.room.rules import open_room
from seethrough.room.view import Overfull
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


def test_a_room_seats_forty_eight_bots_included():
    party = lobby("ana", bot_levels=["easy"] * 47)
    assert party.view().free_seats == 0
    assert party.join("ben") == party.ask("ana", AddBot()) == "room_full"
    assert len(set(party.names)) == 48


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


def show(party, name):
    assert party.ask(name, events.MakeMove(1, party.seat(name), Shown(1))) is None


def test_an_onlooker_sees_the_card_after_every_racer_and_is_forgotten_on_leaving():
    party = playing("ana", "ben", bot_levels=["easy"])
    party.connect("tv")
    for name in ("ana", "ben"):
        assert party.view("tv").table.game.middle == FaceDown("waiting")
        show(party, name)
    middle = party.view("tv").table.game.middle
    assert (middle.face, middle.may_touch) == (party.middle.face, ())
    party.disconnect("tv")
    assert "tv" not in party.room.devices


def test_an_onlooker_does_not_wait_for_a_racer_who_drops_out_even_once_they_are_back():
    party = playing("ana", "ben", "cy")
    party.connect("tv")
    show(party, "ana")
    show(party, "ben")
    for change in (party.disconnect, party.connect):
        change("cy")
        assert isinstance(party.view("tv").table.game.middle, FaceUp)


def test_a_player_who_sits_a_race_out_sees_its_card_at_once():
    party = playing("ana", "ben")
    party.join("cy")
    assert party.view("cy").table.game.middle.may_touch == ()


def test_a_locked_room_seats_only_the_hosts_own_players_and_lets_the_seated_back():
    party = lobby("ana", "ben")
    party.ask("ana", events.Lock(locked=True))
    assert party.join("cy") == party.ask("ben", events.AddPlayer("bo")) == "room_locked"
    assert party.ask("ana", events.AddPlayer("al")) is None
    party.disconnect("ben")
    party.connect("ben")
    assert party.view("ben").you.seats == (2,)
    party.ask("ana", events.Lock(locked=False))
    assert party.join("cy") is None


def test_players_who_share_a_device_race_each_other():
    party = lobby("ana")
    party.ask("ana", events.AddPlayer("ben"))
    party.ask("ana", events.Start(0))
    party.next_card()
    party.wait(600)
    party.ask("ana", party.right_touch("ana", after=520))
    party.ask("ana", party.right_touch("ben", after=500))
    assert party.scores == {"ana": 0, "ben": 1}


def test_a_device_seats_four_for_invisible_and_eight_for_imagine():
    party = lobby("ana")
    for game, names in (("invisible", "bcd"), ("imagine", "efgh")):
        party.ask("ana", events.ChooseGame(game))
        assert not any(party.ask("ana", events.AddPlayer(name)) for name in names)
        assert party.ask("ana", events.AddPlayer("z")) == "screen_full"
    party.ask("ana", events.ChooseGame("invisible"))
    assert party.ask("ana", events.Start(0)) == "screen_full"


def test_the_host_is_told_who_shares_a_device_that_the_game_does_not_allow():
    party = lobby("ana", "ben", "cy")
    party.ask("ben", events.AddPlayer("di"))
    assert party.view("ana").overfull is None
    party.ask("ana", events.ChooseGame("whispers"))
    shared = party.view("ben").you.seats
    assert party.view("ana").overfull == Overfull(limit=1, screens=(shared,))
    party.ask("ben", events.Leave(shared[1]))
    assert party.view("ana").overfull is None


def test_a_host_who_gives_up_one_of_two_seats_stays_host():
    party = lobby("ana", "ben")
    party.ask("ana", events.AddPlayer("al"))
    party.ask("ana", Leave(1))
    assert party.view("ana").you.host
