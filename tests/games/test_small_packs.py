"""Every word of a small pack is played before any repeats, whatever is played and chosen."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from seethrough.games.imagine import GAME as IMAGINE
from seethrough.games.imagine import at_once
from seethrough.games.imagine.at_once import making
from seethrough.games.imagine.state import Settings
from seethrough.games.whispers import GAME as WHISPERS
from seethrough.games.whispers import moves
from seethrough.games.whispers.state import Settings as WhispersSettings
from seethrough.kernel.contract import Participant, Supplies, remembered
from seethrough.pictures.enigmas import Enigma, PackInPlay
from tests.games.imagine import driver as in_turns
from tests.games.whispers import driver as whispers


def turns(players, supplies, luck):
    """Each game gives what was played at each moment, and then its memory."""
    state = IMAGINE.start(Settings(), players, luck.getrandbits(32), supplies)
    table = in_turns.Table({str(player.seat): player.seat for player in players}, state)
    played = [[table.turn()] for _ in range(luck.randint(1, 8))]
    return played, IMAGINE.memory(table.state)


def all_at_once(players, supplies, luck):
    state = at_once.MODE.start(Settings(style="at_once"), players, luck.getrandbits(32), supplies)
    played = []
    for lap in range(luck.randint(1, 3)):
        state = making.begin(state, 0) if lap else state
        works = {
            seat: replace(work, line=luck.choice(work.offers), picture=in_turns.pieces("oval"))
            for seat, work in state.phase.works.items()
        }
        for circle in state.phase.circles:
            offers = [line for seat in circle for line in works[seat].offers]
            assert len(offers) == len(set(offers))
        state = making.end_building(state, replace(state.phase, works=works))
        played.append([getattr(work.line, "answer", "") for work in works.values()])
    return played, at_once.MODE.memory(state)


def chains(players, supplies, luck):
    table = whispers.Table(3)
    table.players = players
    table.state = WHISPERS.start(WhispersSettings(), players, luck.getrandbits(32), supplies)
    for seat, task in table.state.phase.tasks.items():
        assert table.move(seat, moves.Choose, luck.randrange(len(task.offers))) is None
    played = [task.words.text for task in table.state.phase.tasks.values()]
    assert table.skip() is None
    return [played], WHISPERS.memory(table.state)


@pytest.mark.parametrize("mixed", [False, True])
@settings(max_examples=40, deadline=None)
@given(
    size=st.integers(12, 40),
    pupils=st.just(28) | st.integers(3, 30),
    games=st.lists(st.sampled_from([turns, all_at_once, chains]), min_size=2, max_size=5),
    luck=st.randoms(use_true_random=True),
)
def test_no_word_is_ever_played_twice_more_than_another(mixed, size, pupils, games, luck):
    pack = tuple(Enigma(f"word {n}", f"Unit {n % 3}") for n in range(size))
    players = tuple(map(Participant, range(1, pupils + 1)))
    memory, plays = {}, Counter()
    for game in games:
        moments, latest = game(players, Supplies(memory, PackInPlay(pack, mixed)), luck)
        memory = remembered(memory, latest)
        for played in moments:
            plays.update(played)
            times = [plays[word.answer] for word in pack]
            assert max(times) - min(times) <= 1
