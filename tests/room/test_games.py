"""One room plays both games."""

import pytest

from seethrough.games.imagine.moves import Announce, Arrange, Guess
from seethrough.games.imagine.state import Settings
from seethrough.games.imagine.view import Choosing
from seethrough.room import events
from tests.games.imagine.driver import pieces
from tests.support.party import lobby, playing


def imagining():
    party = lobby("ana", "ben", "cy")
    assert party.ask("ana", events.Configure(Settings(starter=1))) is None
    return party


def test_the_mark_on_a_seat_lets_a_young_giver_pick_freely():
    party = imagining()
    assert party.ask("ana", events.SetYoung(99, young=True)) == "no_such_seat"
    party.ask("ana", events.SetYoung(1, young=True))
    assert [seat.young for seat in party.view().seats] == [True, False, False]
    party.ask("ana", events.Start(0))
    scene = party.view("ana").table.game.scene
    assert isinstance(scene, Choosing)
    assert len(scene.card.may_choose) == 7


def test_imagine_pauses_and_deals_nothing_when_everyone_but_one_drops():
    party = imagining()
    party.ask("ana", events.Start(0))
    before = party.table.game
    party.disconnect("ben")
    party.disconnect("cy")
    party.wait(3_600_000)
    assert (party.table.paused, party.table.game) == ("alone", before)


def test_a_move_of_the_other_game_is_refused():
    party = playing("ana", "ben")
    assert party.ask("ana", events.MakeMove(1, 1, Announce(1))) == "not_now"


def test_a_picture_that_arrives_in_a_pause_is_kept_but_a_guess_is_not_taken():
    party = imagining()
    party.ask("ana", events.Start(0))
    party.move_on()
    party.ask("ana", events.MakeMove(1, 1, Announce(1)))
    party.ask("ana", events.SetPaused(1, paused=True))
    assert party.ask("ana", events.MakeMove(1, 1, Arrange(1, pieces("oval")))) is None
    assert party.ask("ben", events.MakeMove(1, 2, Guess(1, "egg"))) == "paused"
    party.crash()
    assert party.table.game.scene.picture == pieces("oval")


@pytest.mark.parametrize("scene", [imagining, lambda: lobby("ana", "ben", "cy")])
def test_a_restart_and_the_wait_for_the_players_cost_no_playing_time(scene):
    party = scene()
    party.ask("ana", events.Start(0))
    party.wait(1000)
    party.ask("ana", events.CorrectScore(1, seat=1, by=1))
    party.crash()
    party.wait(3_600_000)
    for name in party.names:
        party.connect(name)
    assert (party.table.paused, party.room.sitting.game_time(party.now)) == (None, 1000)
