"""Forming teams, by the host or by the size of the crowd."""

from collections import Counter

import pytest

from seethrough.room import events
from tests.support.party import lobby


def crowd(size, game="imagine"):
    party = lobby("ana", *(f"p{number}" for number in range(1, size)))
    party.ask("ana", events.ChooseGame(game))
    return party


def teams(party):
    return [seat.team for seat in party.view().seats]


def sizes(party):
    return sorted(Counter(team for team in teams(party) if team is not None).values())


@pytest.mark.parametrize(
    ("size", "game", "expected"),
    [
        (8, "imagine", []),
        (9, "imagine", [3, 3, 3]),
        (40, "imagine", [6, 6, 7, 7, 7, 7]),
        (40, "invisible", []),
    ],
)
def test_more_than_eight_play_imagine_in_teams_by_default(size, game, expected):
    assert sizes(crowd(size, game)) == expected


def test_the_hosts_choice_stands_whoever_comes():
    party = crowd(9)
    party.ask("ana", events.FormTeams(0))
    party.join("late")
    assert sizes(party) == []


def test_dealing_again_gives_other_teams():
    party = crowd(12)
    before = teams(party)
    party.ask("ana", events.FormTeams(3))
    assert teams(party) != before
    assert sizes(party) == [4, 4, 4]


def test_teams_that_cannot_be_are_refused():
    party = crowd(3)
    for count in (1, 4):
        assert party.ask("ana", events.FormTeams(count)) == "too_few_for_teams"
    assert party.ask("ana", events.SetTeam(1, 0)) == "not_now"


def test_teams_stand_during_a_game_and_a_latecomer_joins_the_smallest():
    party = crowd(9)
    party.ask("ana", events.SetTeam(1, (teams(party)[0] + 1) % 3))
    assert sizes(party) == [2, 3, 4]
    party.ask("ana", events.Start(0))
    for wish in (events.FormTeams(2), events.SetTeam(1, 0)):
        assert party.ask("ana", wish) == "not_in_lobby"
    party.join("late")
    assert sizes(party) == [3, 3, 4]


@pytest.mark.parametrize("game", ["invisible", "imagine"])
def test_a_team_keeps_the_points_of_a_member_who_leaves(game):
    party = crowd(9, game)
    party.ask("ana", events.FormTeams(3))
    party.ask("ana", events.Start(0))
    team = teams(party)[1]
    party.ask("ana", events.CorrectScore(1, seat=2, by=4))
    party.ask("p1", events.Leave(2))
    party.crash()
    assert {s.team: s.score for s in party.table.scores.standings if s.score} == {team: 4}
