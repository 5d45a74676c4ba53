"""What holds for every game's printed box."""

import io
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import seethrough
from seethrough.games.registry import GAMES
from seethrough.i18n import LANGUAGES, catalogue, for_the_page
from seethrough.kernel.paper import Paper
from seethrough.printing import Order, make
from tests.support.pdf import MM, box, glyph_runs, letters, pages, words

PACKAGE = Path(seethrough.__file__).parent
ON_PAPER = [name for name, game in GAMES.items() if game.offer(Paper)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ON_PAPER)
def test_the_rules_fit_one_page_of_the_shorter_paper_in_readable_type(game, language):
    pdf = box(game, "letter", language).pdf
    assert Counter(letter.points for letter in letters(pdf, 0)).most_common(1)[0][0] >= 10
    for section in ("setup", "play", "end"):
        assert catalogue(language)[f"paper.{game}.{section}"].split()[-1] in words(pages(pdf)[0])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ON_PAPER)
def test_every_letter_is_7_points_or_more_and_where_a_printer_reaches(game, language):
    printed = box(game, "letter", language)
    found = [letter for index in range(printed.pages) for letter in letters(printed.pdf, index)]
    assert min(letter.points for letter in found) >= 7
    assert all(6 < each.left < 210 and 6 < each.top < 273 for each in found)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ON_PAPER)
def test_a_box_needs_no_font_but_our_own(game, language):
    for page in pages(box(game, "letter", language).pdf):
        assert not any(0 in run for run in glyph_runs(page))
        for font in page["/Resources"].get("/Font", {}).values():
            assert re.search("Fredoka|NotoSans", font["/BaseFont"])
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_spared_what_only_paper_says(language):
    on_paper = {key for key in catalogue(language) if key.startswith("paper.")}
    assert on_paper
    assert not on_paper & for_the_page(language).keys()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize("game", ON_PAPER)
def test_a_box_is_all_vector_and_asks_to_be_printed_at_true_size(game, paper, size):
    printed = box(game, paper, "en")
    assert len(printed.pdf) < 2_000_000
    assert len(pages(printed.pdf)) == printed.pages
    for page in pages(printed.pdf):
        assert [float(n) / MM for n in page.mediabox[2:]] == pytest.approx(size, abs=0.01)
        assert not page.images
    reader = PdfReader(io.BytesIO(printed.pdf))
    assert reader.viewer_preferences.print_scaling == "/None"
    assert [reader.get_destination_page_number(mark) for mark in reader.outline[:3]] == [0, 1, 2]


@pytest.mark.parametrize("game", ON_PAPER)
def test_the_same_order_gives_the_same_file(game):
    assert make(Order(game)).pdf == box(game, "a4", "en").pdf


def test_no_template_names_a_package_that_typst_would_fetch():
    templates = list(PACKAGE.rglob("*.typ"))
    assert templates
    assert [file for file in templates if '"@' in file.read_text("utf-8")] == []


DICE = """
from dataclasses import replace
from pathlib import Path
from seethrough.games.invisible import GAME
from seethrough.kernel.paper import Box, Grid, Paper, Part

def box(typesetter, pack):
    return Box([Part("faces", "Six faces", "On card", Grid(2, 2, 40, 40), [1, 2, 3, 4, 5, 6])])

GAME = replace(GAME, name="dice", offers=(Paper(Path(__file__).with_name("paper.typ"), box),))
"""
DICE_TEMPLATE = """
#import "/printing/templates/kit.typ": *
#let title = [Dice]
#let rules = (("play",), ())
#let illustration(width, height) = none
#let parts = (faces: (front: n => [Face #n], sample: numbered(6, 5mm)))
"""
DICE_WORDS = r"""{"dice.name": "Dice", "paper.dice.pitch": "Luck.",
"paper.dice.play": "Play\nRoll a six.", "paper.dice.making": "Cut\nThen fold."}"""


def test_a_new_game_prints_from_its_own_folder(tmp_path):
    copy = tmp_path / "seethrough"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("page"))
    folder = copy / "games" / "dice"
    (folder / "text" / "en").mkdir(parents=True)
    (folder / "__init__.py").write_text(DICE)
    (folder / "paper.typ").write_text(DICE_TEMPLATE)
    (folder / "text" / "en" / "paper.json").write_text(DICE_WORDS)
    registry = copy / "games" / "registry.py"
    registry.write_text(registry.read_text().replace('"invisible",', '"invisible", "dice",'))

    subprocess.run([sys.executable, "-m", "seethrough", "print", "dice"], cwd=tmp_path, check=True)
    rules, making, _, last = map(words, pages((tmp_path / "dice.pdf").read_bytes()))
    assert "Roll a six." in rules
    assert "Six faces On card Pages 3–4" in making
    assert "Face 5 Face 6" in last
