"""What a turn puts in the report."""

from seethrough.games.imagine import GAME, moves
from seethrough.games.imagine.state import Settings
from seethrough.pictures.report import Answer
from seethrough.room import events
from tests.games.imagine.driver import FOUR, announced, dealt, imagine, pieces
from tests.support.classroom import lesson, play
from tests.support.report import rows_of


def outcomes(table):
    return {table.names([row.seat])[0]: row.outcome for row in rows_of(GAME, table.records)}


def test_whoever_is_beaten_to_it_has_missed_only_if_they_guessed_wrongly():
    table = imagine(FOUR)
    table.guess("cy", "mouse")
    table.wait(4000)
    table.guess("ben", "elephant")
    table.move_on()
    assert outcomes(table) == {"ana": "got_across", "ben": "got", "cy": "missed", "di": "cut_short"}
    ben = rows_of(GAME, table.records, "de")[1]
    assert (ben.word.enigma.answer, ben.after) == ("Elefant", 4000)


def test_whoever_is_away_has_no_row_unless_they_guessed():
    table = imagine((*FOUR, "ed"))
    table.guess("cy", "mouse")
    table.drop("cy", "di")
    table.give_up()
    assert outcomes(table) == {"ana": "built", "ben": "missed", "cy": "missed", "ed": "missed"}


def test_nobody_misses_a_picture_that_was_never_laid():
    table = announced()
    table.give_up()
    assert outcomes(table) == {"ana": "not_built", "ben": "cut_short", "cy": "cut_short"}


def test_a_point_that_the_giver_awards_is_for_that_players_last_guess():
    table = imagine()
    table.guess("ben", "mouse")
    table.wait(1000)
    table.guess("ben", "Dumbo")
    table.wait(1000)
    table.award("ben", "cy")
    _, ben, cy = rows_of(GAME, table.records)
    assert ben.answers == (Answer("mouse", "wrong"), Answer("Dumbo", "wrong", accepted=True))
    assert (ben.outcome, cy.outcome, cy.answers) == ("got", "got", ())


def test_an_invented_enigma_has_its_author():
    table = dealt(own_enigmas=True)
    table.invent("our dog", "Pet")
    table.give_up()
    assert {row.word.author for row in rows_of(GAME, table.records)} == {table.seats["ana"]}


def test_the_guess_that_a_teacher_accepts_is_the_one_marked():
    party = lesson("ana", "ben", "cy", settings=Settings(own_enigmas=True, starter=2))
    play(party, "ana", moves.Invent, "our dog", "Pet")
    play(party, "ana", moves.Arrange, pieces("oval"))
    for text in "Rex", "a rat":
        play(party, "ben", moves.Guess, text)
    accept = events.AcceptGuess(1, party.table.game.round, party.seat("ben"), "Rex")
    assert party.ask("teacher", accept) is None
    ben = rows_of(GAME, party.records)[1]
    assert ben.answers == (Answer("Rex", "wrong", accepted=True), Answer("a rat", "wrong"))
