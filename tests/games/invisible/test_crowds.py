"""More than 8 players: heats and teams."""

from collections import Counter

import pytest

from seethrough.games.invisible.view import PutBack
from tests.games.invisible.driver import dealt, invisible, missing


def crowd(size):
    return [f"player{number}" for number in range(size)]


def heats(table):
    return [table.names(heat.lanes) for heat in table.state.phase.heats]


@pytest.mark.parametrize(
    ("players", "sizes"), [(8, [8]), (9, [4, 5]), (16, [8, 8]), (17, [5, 6, 6]), (30, [7, 7, 8, 8])]
)
def test_a_crowd_races_in_even_heats_of_at_most_eight(players, sizes):
    table = invisible(crowd(players))
    assert sorted(map(len, heats(table))) == sizes
    assert sorted(name for heat in heats(table) for name in heat) == sorted(crowd(players))


def test_all_heats_see_the_same_card():
    table = invisible(crowd(20))
    assert all(table.view(name).middle.face == table.middle.face for name in crowd(20))


def test_each_heat_has_its_own_winner():
    table = invisible(crowd(10), top_card=missing("hat"))
    (quick, second, *_), (slow, *_) = heats(table)
    table.touch(quick, "hat", after=400)
    table.touch(second, "hat", after=450)
    table.touch(slow, "hat", after=5000)
    table.keep_looking()
    assert {name: score for name, score in table.scores.items() if score} == {quick: 1, slow: 1}
    assert table.view().pile == 31


def test_a_card_that_one_heat_takes_does_not_go_back():
    table = invisible(crowd(10), top_card=missing("hat"))
    (winner, *_), others = heats(table)
    table.take(winner)
    for name in others:
        table.touch(name, "wand", after=900)
    assert table.names(table.middle.takers) == [winner]
    assert missing("hat") not in table.state.pile


def test_a_card_that_no_heat_takes_goes_back():
    table = invisible(crowd(10), top_card=missing("hat"))
    for name in crowd(10):
        table.touch(name, "wand", after=900)
    assert table.middle == PutBack("all_wrong", ())
    assert table.view().pile == 32


def test_a_heat_that_everyone_has_left_holds_nobody_up():
    table = invisible(crowd(10), seconds=None)
    (winner, *_), others = heats(table)
    for name in others:
        table.leave(name)
    table.take(winner)
    assert table.scores[winner] == 1


@pytest.mark.parametrize("seed", range(5))
def test_heats_mix_the_teams_evenly(seed):
    teams = {name: number % 3 for number, name in enumerate(crowd(18))}
    table = invisible(crowd(18), teams=teams, seed=seed)
    for heat in heats(table):
        assert Counter(teams[name] for name in heat) == {0: 2, 1: 2, 2: 2}


def test_a_team_scores_its_members_points():
    teams = {"ana": 0, "ben": 1, "cy": 0, "di": 1}
    table = dealt(list(teams), teams=teams, cards=3)
    for taker in ("ana", "ben", "cy"):
        table.take(taker)
    table.move_on()
    assert table.scores == {"ana+cy": 2, "ben+di": 1}
    assert table.winners == ["ana", "cy"]
