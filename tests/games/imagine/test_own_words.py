"""Guesses in a room whose phones have different languages."""

from itertools import product

import pytest
from msgspec.structs import replace

from seethrough.i18n import LANGUAGES
from seethrough.kernel.contract import PlayersChanged
from seethrough.pictures.enigmas import Enigma
from tests.games.imagine.driver import dealt, imagine

# The giver's language, the guesser's and a bystander's.
EVERY_ROOM = list(product(LANGUAGES, repeat=3))


def speaking(table, languages):
    pairs = zip(table.state.players, languages, strict=True)
    table.send(PlayersChanged(tuple(replace(p, language=language) for p, language in pairs)))
    return table


def invented(answer, languages):
    table = speaking(dealt(own_enigmas=True), languages)
    assert table.invent(answer, "?") is None
    assert table.lay("oval") is None
    return table


def from_a_pack(answer, languages):
    return speaking(imagine(enigma=Enigma(answer, "?")), languages)


def verdict(table, guess):
    assert table.guess("ben", guess) is None
    table.wait(1000)
    if table.ending == "solved":
        return "right"
    return "close" if table.view("ana").scene.attempts[-1].close else "wrong"


def pairs(text):
    return [tuple(pair.strip().split(" = ")) for pair in text.split(";")]


def verdicts(set_up, answer, guess, rooms):
    return {verdict(set_up(answer, room), guess) for room in rooms}


@pytest.mark.parametrize("set_up", [invented, from_a_pack])
@pytest.mark.parametrize(
    ("answer", "guess"),
    pairs("""abuela = abuelo; caballo = cabello; Kirche = Kirsche; Die Hard = hard;
        mi abuela = mi abuelo; amigo = amiga; poisson = poison; horse = house"""),
)
def test_a_different_word_is_close_in_every_room(set_up, answer, guess):
    assert verdicts(set_up, answer, guess, EVERY_ROOM) == {"close"}


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""Daniel = Daniela; daniel = daniela; Simon = Simone; Andrea = Andreas;
        Adriana = Ariana; Christian = Christiane; Tante Gabriele = Tante Gabriela"""),
)
def test_a_different_name_is_close_in_every_room(one, other):
    assert verdicts(invented, one, other, EVERY_ROOM) == {"close"}
    assert verdicts(invented, other, one, EVERY_ROOM) == {"close"}


@pytest.mark.parametrize(
    ("answer", "guess"),
    pairs("""cat = the cat; cat = cats; Cat = cats; elephant = elephnt; Elephant = elephnt;
        Die Hard = die hard; Daniel = DANIEL; Zoë = zoe; Pikachu = pikachus;
        murciélago = MURCIELAGO; polar bear = \u202apolar bear\u202c;
        \u2066polar bear\u2069 = polar bear"""),
)
def test_an_honest_form_wins_in_every_room(answer, guess):
    assert verdicts(invented, answer, guess, EVERY_ROOM) == {"right"}


@pytest.mark.parametrize(
    ("language", "answer", "guess"),
    [
        ("es", "abuela", "la abuela"),
        ("es", "la abuela", "abuelas"),
        ("es", "caballo", "cabayo"),
        ("fr", "l'église", "eglises"),
        ("fr", "grenouille", "grenouile"),
        ("de", "Kirche", "die Kirche"),
        ("de", "die Kirche", "kirchen"),
        ("de", "Schmetterling", "schmeterling"),
    ],
)
def test_a_language_forgives_its_own_forms_whoever_has_it(language, answer, guess):
    rooms = [room for room in EVERY_ROOM if language in room]
    assert verdicts(invented, answer, guess, rooms) == {"right"}


def test_a_guesser_may_put_their_own_language_round_a_foreign_answer():
    assert verdict(invented("Shrek", ("en", "es", "de")), "¿es el Shrek?") == "right"


def test_an_ending_in_one_language_does_not_make_a_different_word_of_another_right():
    assert verdict(invented("star", ("en", "de", "en")), "stare") == "close"


def test_a_built_in_enigma_is_won_in_any_language_of_the_room():
    rooms = [room for room in EVERY_ROOM if "es" in room]
    tables = (speaking(imagine(enigma="horse"), room) for room in rooms)
    assert {verdict(table, "cabayo") for table in tables} == {"right"}


@pytest.mark.parametrize("guess", ["carro", "carros"])
def test_a_word_of_one_language_is_no_typo_of_a_built_in_enigma_in_another(guess):
    rooms = [room for room in EVERY_ROOM if {"en", "es"} <= set(room)]
    tables = (speaking(imagine(enigma="carrot"), room) for room in rooms)
    assert {verdict(table, guess) for table in tables} == {"close"}


@pytest.mark.parametrize(("clue", "refusal"), [("las abuelas", "clue_is_answer"), ("abuelo", None)])
def test_a_clue_is_refused_when_it_would_win(clue, refusal):
    table = speaking(dealt(own_enigmas=True), ("en", "es", "de"))
    assert table.invent("abuela", clue) == refusal
