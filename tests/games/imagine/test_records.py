"""What a game leaves behind, and that none of it weighs on the live state."""

import pytest

from seethrough.games.imagine import moves
from seethrough.games.imagine.records import MOST_GUESSES_EACH, GuessRecord, PlayedEnigma, Solver
from seethrough.games.imagine.state import Settings
from seethrough.games.imagine.view import Choosing
from seethrough.kernel.contract import Correct, End
from seethrough.pictures.enigmas import Enigma, Pack, built_in
from seethrough.room import events
from seethrough.store.format import Snapshot, to_store
from tests.games.imagine.driver import dealt, imagine, pieces
from tests.support.party import lobby

BIG_PACK = Pack("Big", tuple(Enigma(f"word {n:05}", "Ours") for n in range(20_000)))


def test_a_turn_tells_who_gave_each_guess_and_who_solved_it_when():
    table = imagine()
    for name, text in ("ben", "teapot"), ("cy", "elephant or teapot"), ("cy", "elephant"):
        table.wait(1000)
        table.guess(name, text)
    table.wait(1000)
    [turn] = table.recorded("turn")
    assert (turn.giver, turn.guessers, turn.solvers) == (1, (2, 3), (Solver(3, after=3000),))
    assert (turn.enigma, turn.picture) == (
        PlayedEnigma("elephant", "elephant", "Animal"),
        pieces("oval"),
    )
    assert table.recorded("guess") == [
        GuessRecord(turn.round, 2, "teapot", "wrong", 1000),
        GuessRecord(turn.round, 3, "elephant or teapot", "close", 2000),
        GuessRecord(turn.round, 3, "elephant", "right", 3000),
    ]


def test_guesses_that_have_left_the_screen_are_on_record_up_to_a_limit_for_each_player():
    table = imagine()
    for number in range(MOST_GUESSES_EACH + 5):
        table.guess("ben", f"thing {number}")
    table.guess("cy", "teapot")
    seats = [guess.seat for guess in table.recorded("guess")]
    assert seats == [2] * MOST_GUESSES_EACH + [3]


def test_a_turn_that_the_end_cuts_short_is_on_record_once():
    table = imagine()
    table.send(End())
    table.send(Correct(1, 1))
    assert [turn.ending for turn in table.recorded("turn")] == ["skipped"]


def test_correcting_one_of_a_pair_corrects_their_shared_score():
    table = dealt(["ana", "ben"])
    table.turn("ben")
    table.send(Correct(2, 1))
    assert table.scores == {"ana": 2, "ben": 2}


@pytest.mark.parametrize("pack", [None, BIG_PACK], ids=["deck", "pack"])
def test_a_guess_saves_as_much_in_turn_200_as_in_turn_2(pack):
    party = lobby("ana", "ben", "cy")
    party.ask("ana", events.Configure(Settings(starter=1)))
    if pack:
        party.ask("ana", events.UsePack("big"), pack=pack)
    played_before = {f"+{n:010}": True for n in range(20_000)}
    party.ask("ana", events.Start(0), pack=pack, memory=played_before)

    def move(seat, kind, *fields):
        request = events.MakeMove(1, seat, kind(party.table.game.round, *fields))
        assert party.ask(party.names[seat - 1], request) is None

    saves = []
    for _ in range(200):
        while not isinstance(party.table.game.scene, Choosing):
            party.move_on()
        giver, guesser = party.table.game.giver, party.table.game.guessers[0]
        move(giver, moves.Announce)
        move(giver, moves.Arrange, pieces("oval", "eye", "star"))
        before = party.room
        move(guesser, moves.Guess, "xylograph")
        saves.append(to_store(Snapshot(party.room, party.now), before))
        move(giver, moves.GiveUp)

    def shape(save):
        """Times and counters have more digits by then, and the enigma is another."""
        return save.stocks, [save.body.count(sign) for sign in '{[,"']

    assert shape(saves[199]) == shape(saves[1])
    # Of all the enigmas that the room has or has seen, only the one in play is saved with a guess.
    body = saves[199].body
    assert (saves[199].stocks, body.count('"word '), body.count('"+')) == ({}, bool(pack), 0)
    assert sum(f'"{id_}":' in body for id_ in built_in() if id_ not in saves[0].body) == 0
