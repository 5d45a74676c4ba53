"""A language is added by data files alone. The Italian and Swedish here are model-made."""

import json
import shutil
from pathlib import Path

import pytest

import seethrough
from tests.support.phone import Phones
from tests.support.server import Server

# Italian has a word list and number words from the libraries. Swedish has neither.
# Welsh has no rules for the judge either.
ADDED = {
    "it": ("Italiano", "Animale", "cavallo", """articles = "il un"\nplurals = [['i$', 'o']]"""),
    "sv": ("Svenska", "Djur", "häst", """articles = "en ett"\nplurals = [['ar$', '']]"""),
    "cy": ("Cymraeg", "Anifail", "ceffyl", None),
}
GUESSES = {"it": ("gatto", "un cavalli"), "sv": ("katt", "en hastar"), "cy": ("cath", "CEFYL!")}


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Runs a copy of the package that has the added files."""
    folder = tmp_path_factory.mktemp("languages")
    package = shutil.copytree(Path(seethrough.__file__).parent, folder / "seethrough")
    for code, (name, clue, horse, rules) in ADDED.items():
        write(package / f"i18n/text/{code}/room.json", json.dumps({"language.name": name}))
        clues = json.dumps({"pictures.clue.animal": clue})
        write(package / f"pictures/text/{code}/cards.json", clues)
        write(package / f"pictures/data/enigmas/{code}/animal.tsv", f"horse\t{horse}\n")
        if rules:
            write(package / f"judge/languages/{code}.toml", rules)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder))
        with Server(folder / "data") as running:
            yield running


@pytest.mark.parametrize("code", ADDED)
async def test_the_language_is_listed_and_english_fills_its_gaps(server, code):
    async with Phones(server) as phones:
        names, english, added = [
            await (await phones.http.get(path)).json()
            for path in ("/languages.json", "/text/en.json", f"/text/{code}.json")
        ]
    name, clue, *_ = ADDED[code]
    assert (names["en"], names[code]) == ("English", name)
    assert added == english | {"language.name": name, "pictures.clue.animal": clue}


@pytest.mark.parametrize("code", ADDED)
async def test_the_language_words_an_enigma_and_judges_a_guess(server, code):
    _, clue, horse, _ = ADDED[code]
    wrong, right = GUESSES[code]
    async with Phones(server) as phones:
        room = await phones.open_room("Ana", "imagine")
        ana = await phones.visit(room, "Ana", language=code)
        ben = await phones.join(room, "Ben", language=code)
        await ana.ask("mark", seat=1, young=True)
        await ana.start(starter=1)
        assert await ana.move("imagine.announce") is None
        assert await ana.move("imagine.arrange", picture=[[1, "oval", [0, 0]]]) is None
        assert (ana.game["scene"]["answer"], ana.game["scene"]["clue"]) == (horse, clue)

        await ben.see_scene("acting")
        assert await ben.move("imagine.guess", text=wrong) is None
        assert ben.scores == [0, 0]
        assert await ben.move("imagine.guess", text=right) is None
        assert (await ben.see_scene("revealing"))["turn"]["enigma"]["answer"] == horse
        assert ben.scores == [1, 1]
