import doctest
from pathlib import Path

import pytest

from seethrough import api
from seethrough.api import RefusedError, imagine, invisible, play

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def cards_seen(seed):
    table = play(invisible.Settings(cards=6), ["Ana"], bots=["hard", "easy"], seed=seed)
    seen = []
    while table.winners is None:
        seen.append((table.now, table.view("Ana")))
        table.wait()
    return seen, table.scores


def test_a_seed_gives_the_same_game_every_time():
    assert cards_seen(1) == cards_seen(1)
    assert cards_seen(1) != cards_seen(2)


def test_only_the_giver_sees_the_answer():
    table = play(imagine.Settings(starter=1), ["Ana", "Ben", "Cy"])
    table.wait()
    table.move("Ana", imagine.Announce(table.view("Ana").round))
    giving, guessing = table.view("Ana").scene, table.view("Ben").scene
    assert giving.answer in imagine.answers(guessing.clue)
    assert guessing.answer is None


@pytest.mark.parametrize(
    ("name", "move", "code"),
    [
        ("Ana", invisible.TouchToken(99, "hat", 0), "too_late"),
        ("Ana", invisible.TouchToken(1, "spoon", 0), "malformed"),
        ("Ana", invisible.TouchToken(1, "hat", -1), "malformed"),
        ("Ana", imagine.Announce(1), "not_now"),
        ("Zed", invisible.Draw(1), "no_such_seat"),
    ],
)
def test_a_bad_move_is_refused_by_name_and_changes_nothing(name, move, code):
    table = play(invisible.Settings(), ["Ana"])
    before = table.view("Ana")
    with pytest.raises(RefusedError) as refusal:
        table.move(name, move)
    assert (refusal.value.code, table.view("Ana")) == (code, before)


@pytest.mark.parametrize("players", [[], "Ana", ["Ana", "ana"], ["Ana", "Ana"], [""], [" Ana"]])
def test_bad_players_are_refused(players):
    with pytest.raises(RefusedError):
        play(invisible.Settings(), players)


def test_the_manuals_examples_run():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_manual_names_everything_that_is_public():
    manual = MANUAL.read_text(encoding="utf-8")
    methods = [name for kind in (api.Player, api.Table) for name in vars(kind) if name[0] != "_"]
    names = (*api.__all__, *invisible.__all__, *imagine.__all__, *methods)
    assert [name for name in names if f"`{name}" not in manual and f".{name}" not in manual] == []
