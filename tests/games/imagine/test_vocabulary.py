"""A pack with a language is judged by it, and one that is exact tells its guesser of a slip."""

import subprocess
import sys

import msgspec
import pytest

from seethrough.api import at_once, imagine
from seethrough.games.imagine import GAME
from seethrough.games.imagine.oversight import OVERSIGHT
from seethrough.games.imagine.state import Settings
from seethrough.judge import Verdict
from seethrough.kernel.contract import Participant, Supplies
from seethrough.pictures.dealing import Deck
from seethrough.pictures.enigmas import Enigma, Marking, Pack, PackInPlay
from seethrough.pictures.oversight import Said
from seethrough.pictures.verdicts import Umpire
from seethrough.room import events, rules
from tests.games.imagine.at_once.driver import built
from tests.games.imagine.driver import Table

FISH = Enigma("le poisson", "Unit 3", meaning="fish")
PAGES = ("en", "es", "fr", "de")


def ruling(answer, guess, marking, page):
    line = Enigma(answer, "Unit 3")
    players = (Participant(1), Participant(2, language=page))
    return Umpire(Deck((line,), marking=marking), players, 1).ruling(line, guess, page)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize(
    ("language", "answer", "guess", "forgiving", "slip"),
    [
        ("fr", "le poisson", "la poisson", Verdict.RIGHT, "article"),
        ("fr-CA", "le poisson", "poisson", Verdict.RIGHT, "article"),
        ("fr", "l'école", "l'ecole", Verdict.RIGHT, "accent"),
        ("de", "der Schmetterling", "der Schmeterling", Verdict.RIGHT, "spelling"),
        ("es", "el abuelo", "el abuela", Verdict.CLOSE, "spelling"),
        ("pl", "żółw", "zolw", Verdict.RIGHT, "accent"),
        ("it", "il pesce", "la pesce", Verdict.CLOSE, "article"),
        ("nl", "het huis", "de huis", Verdict.CLOSE, "article"),
    ],
)
def test_the_pupil_s_page_has_no_say(page, language, answer, guess, forgiving, slip):
    exact = Marking(language, exact=True)
    assert ruling(answer, guess, Marking(language), page) == (forgiving, None)
    assert ruling(answer, guess, exact, page) == (Verdict.CLOSE, slip)
    assert ruling(answer, f" {answer.upper()}!", exact, page) == (Verdict.RIGHT, None)
    assert ruling(answer, "volcano", exact, page) == (Verdict.WRONG, None)


@pytest.mark.parametrize("page", PAGES)
def test_a_pack_can_be_exact_without_a_language(page):
    assert ruling("le poisson", "la poisson", Marking(exact=True), page).verdict is Verdict.CLOSE
    assert ruling("le poisson", "Le poisson", Marking(exact=True), page).verdict is Verdict.RIGHT


def test_built_in_and_invented_enigmas_beside_an_exact_pack_are_still_forgiving():
    deck = Deck((FISH,), marking=Marking("fr", exact=True))
    umpire = Umpire(deck, (Participant(1), Participant(2)), 1)
    for line in ("elephant", Enigma("elephant", "Mine")):
        assert umpire.ruling(line, "an elephnt", "en") == (Verdict.RIGHT, None)
    assert umpire.ruling(FISH, "la poisson", "en").slip == "article"


def test_in_turns_a_slip_is_told_to_its_guesser_and_the_teacher_and_can_be_put_right():
    pack = PackInPlay((FISH,), mixed=False, marking=Marking("fr", exact=True))
    players = tuple(map(Participant, (1, 2, 3)))
    state = GAME.start(Settings(starter=1), players, 1, Supplies({}, pack))
    table = Table({"ana": 1, "ben": 2, "cy": 3}, state)
    table.begin_acting()
    table.guess("ben", "la poisson")
    assert [attempt.slip for attempt in table.view("ben").scene.attempts] == ["article"]
    assert table.guesses("ana") == table.guesses("cy") == table.guesses() == []
    [desk] = OVERSIGHT.desks(table.state, "en")
    assert desk.said == (Said(2, "la poisson", close=True, slip="article"),)
    table.guess("cy", "volcano")
    assert b"slip" not in msgspec.json.encode(table.view("cy"))
    table.guess("ben", "le poisson")
    table.wait(1000)
    assert table.solvers == ["ben"]


def test_at_once_a_maker_cannot_accept_a_slip():
    game = built(pack=Pack("Ours", (FISH,), "fr", exact=True))
    maker, guesser, other, _ = game.cast()
    assert game.move(guesser, imagine.Guess, "la poisson") is None
    assert [attempt.slip for attempt in game.on_show(guesser).attempts] == ["article"]
    assert not any(game.on_show(name).attempts for name in (maker, other, "tv"))
    assert game.move(maker, at_once.Accept, game.seat(guesser), "la poisson") == "too_late"
    game.solve(guesser)
    assert game.on_show().solvers == (game.seat(guesser),)


def test_the_language_is_loaded_for_the_start_and_for_as_long_as_the_game_lasts():
    pack = Pack("Ours", (FISH,), "fr-CA")
    game = built(pack=pack)
    without_pack = msgspec.structs.replace(game.room, pack=None)
    assert rules.languages_needed(without_pack) == {"en", "fr"}
    assert "ç" in game.view("ben").table.letters
    lobby = msgspec.structs.replace(game.room, sitting=None)
    assert "fr" in rules.languages_needed(lobby, events.Asked("ana", 1, events.Start(0), pack=pack))


JUDGE_UNWATCHED = """
import sys
from seethrough.kernel.contract import Participant
from seethrough.pictures.dealing import Deck
from seethrough.pictures.enigmas import Enigma, Marking
from seethrough.pictures.verdicts import Umpire, preload

preload("en"), preload("de")
opened = []
sys.addaudithook(lambda event, about: event in ("open", "os.scandir") and opened.append(about[0]))
line = Enigma("die drei Hunde", "Unit 3")
for marking in (Marking(code, exact) for code in ("de-AT", "it") for exact in (False, True)):
    for guess in "die 3 Hunde", "drei Hnude", "\N{DOG}", "volcano":
        Umpire(Deck((line,), marking=marking), (Participant(1),), 1).ruling(line, guess, "en")
assert not opened, opened
"""


def test_judging_opens_no_file_even_in_a_language_without_rules():
    subprocess.run([sys.executable, "-c", JUDGE_UNWATCHED], check=True, timeout=60)
