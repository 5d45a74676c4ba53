"""Dealing from a pack, however small or large."""

import msgspec
import pytest

from seethrough.games.imagine import GAME
from seethrough.games.imagine.state import Settings
from seethrough.kernel.contract import Participant, Supplies
from seethrough.pictures.enigmas import Enigma, PackInPlay
from tests.games.imagine.driver import Table


def with_pack(size, *, mixed=False, memory=None, seed=1, word="zebra"):
    """Two play together, which takes ten turns."""
    pack = tuple(Enigma(f"{word} {n}", "Joke", (f"{word}s {n}",)) for n in range(size))
    supplies = Supplies(memory or {}, PackInPlay(pack, mixed))
    state = GAME.start(Settings(starter=1), (Participant(1), Participant(2)), seed, supplies)
    return Table({"ana": 1, "ben": 2}, state, memory)


def played(table):
    answers = []
    while table.winners is None:
        answers.append(table.turn())
    return answers


@pytest.mark.parametrize("size", [1, 2, 7])
def test_a_small_pack_lasts_a_game_and_is_used_up_before_it_repeats(size):
    answers = played(with_pack(size))
    assert len(answers) == 10
    assert set(answers[:size]) == set(answers) == {f"zebra {n}" for n in range(size)}


@pytest.mark.parametrize(("size", "brought"), [(1, 1), (30, 4), (20_000, 4)])
def test_a_mixed_card_is_half_from_the_pack(size, brought):
    lines = with_pack(size, mixed=True).card.lines
    assert (len(lines), sum(line.clue == "Joke" for line in lines)) == (8, brought)


@pytest.mark.parametrize("size", [30, 250])
def test_nothing_repeats_across_games_until_the_pack_is_used_up(size):
    answers, memory = [], {}
    for seed in range(size // 10):
        table = with_pack(size, memory=memory, seed=seed)
        answers += played(table)
        memory = table.memory
    assert len(set(answers)) == size


def test_a_large_pack_does_not_swell_the_state():
    assert len(msgspec.json.encode(with_pack(20_000).state)) < 30_000


def test_another_answer_wins_the_turn():
    table = with_pack(1)
    table.begin_acting()
    table.guess("ben", "zebras 0")
    assert table.solvers == ["ben"]


def test_a_guesser_s_bytes_do_not_depend_on_the_pack_s_answers():
    tables = [with_pack(20, word=word) for word in ("zebra", "quince")]
    for act in (lambda _: None), Table.begin_acting:
        for table in tables:
            act(table)
        assert len({msgspec.json.encode(table.view("ben")) for table in tables}) == 1
