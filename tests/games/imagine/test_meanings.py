"""A pack's meaning is sent to whoever knows the answer, and to nobody else."""

import msgspec

from seethrough.games.imagine import GAME, album
from seethrough.games.imagine.state import Settings
from seethrough.kernel.contract import Participant, Supplies
from seethrough.pictures.enigmas import Enigma, Pack, PackInPlay
from tests.games.imagine.at_once.driver import FOUR, begun, crowd
from tests.games.imagine.driver import Table

WORDS = tuple(Enigma(f"zebra {n}", "Joke", meaning=f"stripes {n}.") for n in range(60))
MEANINGS = {each.answer: each.meaning for each in WORDS}


def told(sent):
    """The meanings that are anywhere in these bytes."""
    data = msgspec.json.encode(sent)
    return {each.meaning for each in WORDS if each.meaning.encode() in data}


def in_turns(words):
    players = tuple(map(Participant, (1, 2, 3)))
    state = GAME.start(Settings(starter=1), players, 1, Supplies({}, PackInPlay(words, False)))
    return Table({"ana": 1, "ben": 2, "cy": 3}, state)


def test_in_turns_it_is_the_giver_s_until_the_reveal():
    table = in_turns(WORDS)
    for go_on in (lambda: table.call(1), table.announce, lambda: table.lay("oval")):
        assert told(table.view("ana"))
        assert not told([table.view("ben"), table.view(), table.recorded("turn")])
        assert go_on() is None
    meaning = MEANINGS[table.answer]
    assert table.view("ana").scene.meaning == meaning
    table.give_up()
    assert table.view("ben").scene.turn.enigma.meaning == table.scene.turn.enigma.meaning == meaning
    [hung] = album.pictures({"turn": table.recorded("turn"), "guess": []}, "en")
    assert hung.meaning == meaning


def test_a_pack_without_meanings_sends_no_field_that_released_programs_would_refuse():
    table = in_turns((Enigma("zebra", "Joke"),))
    for go_on in (table.begin_acting, table.give_up, table.move_on):
        assert b"meaning" not in msgspec.json.encode(table.view("ana"))
        go_on()


def test_at_once_it_is_told_with_the_answer():
    game = begun(pack=Pack("Ours", WORDS))
    offered = [told(game.view(name)) for name in FOUR]
    assert all(offered)
    assert len(set().union(*offered)) == sum(map(len, offered))
    assert not told(game.view("tv"))
    game.build(*FOUR)
    maker, first, *others = game.cast()
    meaning = MEANINGS[game.answers[game.seat(maker)]]
    game.solve(first)
    assert game.on_show(maker).meaning == game.on_show(first).meaning == meaning
    assert not told([game.view(name) for name in (*others, "tv")])
    game.solve(*others)
    assert told(game.view("tv")) == {meaning}


def test_one_circle_s_meanings_reach_neither_another_nor_the_wall():
    names = crowd(14)
    game = begun(names, pack=Pack("Ours", WORDS))
    game.build(*names)
    near, far, *_ = (game.named(each.seats) for each in game.room.sitting.state.phase.circles)
    for _ in near:
        game.solve(*game.cast(near[0])[1:])
        [meaning] = told(game.view(near[0]))
        assert meaning not in told([game.view(name) for name in far])
        assert not told(game.view("tv"))
        game.wait(game.on_show(near[0]).until - game.now)
