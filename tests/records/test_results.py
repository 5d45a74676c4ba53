"""A finished game's result says what happened."""

import csv
import io

import pytest

from seethrough.games.imagine import moves
from seethrough.games.imagine.state import Settings
from seethrough.games.imagine.view import Choosing
from seethrough.games.invisible.cards import TOKENS
from seethrough.games.invisible.moves import TouchToken
from seethrough.i18n import catalogue
from seethrough.records.results import result
from seethrough.records.results_csv import results_csv
from seethrough.room import events
from tests.games.imagine.driver import pieces
from tests.support.party import lobby, playing


def ended(party):
    party.ask(party.room.host, events.EndGame(1))
    return result(party.room, "")


def rows(game):
    return [(p.name, p.score, p.place, p.won, p.left) for p in game.players]


def take_a_card(party, name):
    party.next_card()
    party.ask(name, party.right_touch(name))
    party.wait(1000)


def touch_wrongly(party, name):
    right = party.right_touch(name).move
    wrong = TouchToken(right.round, next(t for t in TOKENS if t != right.token), 0)
    assert party.ask(name, events.MakeMove(1, party.seat(name), wrong)) is None


def in_teams(*names):
    """Imagine, in three teams that go round the table."""
    party = lobby(*names)
    party.ask("ana", events.Configure(Settings(starter=4)))
    party.ask("ana", events.FormTeams(3))
    for seat in range(1, len(names) + 1):
        party.ask("ana", events.SetTeam(seat, (seat - 1) % 3))
    party.ask("ana", events.Start(0))
    return party


def get_across(party, giver, to):
    while not isinstance(party.table.game.scene, Choosing):
        party.move_on()
    round_ = party.table.game.round
    laying, awarding = moves.Arrange(round_, pieces("oval")), moves.Award(round_, (party.seat(to),))
    for move in moves.Announce(round_), laying, awarding:
        assert party.ask(giver, events.MakeMove(1, party.seat(giver), move)) is None


def test_a_winner_is_placed_first_without_the_highest_score():
    party = lobby("ana", "ben", "cy", variant="burning", cards=8)
    party.ask("ana", events.FormTeams(2))
    for seat in 1, 2, 3:
        party.ask("ana", events.SetTeam(seat, int(seat == 2)))
    party.ask("ana", events.Start(0))
    for name in "ana", "cy", "ben", "ben":
        take_a_card(party, name)
    assert rows(ended(party)) == [
        ("ben", 2, 1, True, False),
        ("ana", 2, 2, False, False),
        ("cy", 2, 2, False, False),
    ]


def test_nobody_wins_a_game_in_which_nobody_scored():
    assert rows(ended(playing("ana", "ben"))) == [
        ("ana", 0, 1, False, False),
        ("ben", 0, 1, False, False),
    ]


@pytest.mark.parametrize(("asker", "going"), [("ben", events.Leave), ("ana", events.Remove)])
def test_a_player_who_goes_keeps_their_row_and_score_after_those_who_stayed(asker, going):
    party = playing("ana", "ben", "cy")
    for name in "ben", "ben", "cy":
        take_a_card(party, name)
    party.ask(asker, going(2))
    game = ended(party)
    assert rows(game) == [
        ("cy", 1, 1, True, False),
        ("ana", 0, 2, False, False),
        ("ben", 2, 3, False, True),
    ]
    assert [(player.id, player.figures["right"]) for player in game.players] == [
        (3, 1),
        (1, 0),
        (2, 2),
    ]


def test_going_or_coming_after_the_end_changes_no_result():
    party = playing("ana", "ben")
    take_a_card(party, "ben")
    game = ended(party)
    party.join("cy")
    for seat in 2, 3:
        party.ask("ana", events.Remove(seat))
    assert result(party.room, "") == game


def test_a_team_keeps_a_leavers_point_and_the_leaver_keeps_the_credit():
    party = in_teams("ana", "ben", "cy", "di")
    get_across(party, "di", to="ben")
    party.ask("di", events.Leave(4))
    players = {player.name: player for player in ended(party).players}
    ana, di = players["ana"], players["di"]
    assert (ana.figures["got_across"], di.figures["got_across"]) == (0, 1)
    assert (di.team, di.score, di.place, di.left) == (ana.team, 1, 1, True)


def test_a_team_that_has_all_left_keeps_its_last_score():
    party = in_teams("ana", "ben", "cy", "di", "ed")
    get_across(party, "di", to="ed")
    for name in "ed", "ben":
        party.ask(name, events.Leave(party.seat(name)))
    assert rows(ended(party))[-2:] == [("ed", 1, 3, False, True), ("ben", 1, 3, False, True)]


@pytest.mark.parametrize(("language", "name"), [("en", "Stars"), ("de", "Sterne")])
def test_the_csv_names_a_team_as_the_screen_does(language, name):
    text = results_csv([ended(in_teams("ana", "ben", "cy", "di"))], language).decode("utf-8-sig")
    row = next(csv.DictReader(io.StringIO(text)))
    assert (row["player_id"], row["team"], row["team_name"], row["left"]) == ("1", "1", name, "0")


@pytest.mark.parametrize(
    "cut_short",
    [events.EndGame(1), events.SkipRound(1, 1), events.SetPaused(1, True), events.Remove(2)],
)
def test_a_wrong_touch_counts_once_however_its_race_is_cut_short(cut_short):
    party = playing("ana", "ben", "cy")
    touch_wrongly(party, "ben")
    assert party.ask("ana", cut_short) is None
    assert {p.name: p.figures["wrong"] for p in ended(party).players} == {
        "ana": 0,
        "ben": 1,
        "cy": 0,
    }


def test_a_result_names_its_variant_and_places_whoever_risked_nothing_last():
    party = playing("ana", "ben", variant="risk")
    touch_wrongly(party, "ben")
    game = ended(party)
    assert catalogue("en")[game.variant] == "The Risk of Speed"
    assert rows(game) == [("ben", -1, 1, True, False), ("ana", 0, 2, False, False)]
