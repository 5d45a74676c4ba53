"""The printed box holds every piece, at its true size and as the screen draws it."""

import io
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from seethrough.games.invisible import cards
from seethrough.games.invisible.paper import PAPER
from seethrough.i18n import catalogue
from seethrough.printing import Order
from seethrough.printing.press import Press
from tests.support.pdf import MM, box, cells, cut_out, look_alike, on_screen, pages, rendered, words

ART = PAPER.template.parent / "art"
FRONTS = range(2, 18, 2)
BORDER = 2


def as_on_screen(card, places):
    layout, showing = json.loads((ART / "layout.json").read_text()), cards.showing(card)
    face = Image.new("RGBA", (600, 1000))

    def lay(name, width=300, x=0, y=0):
        face.alpha_composite(on_screen(ART / f"{name}.svg", 2 * width), (int(2 * x), int(2 * y)))

    lay(f"{card.character}/room")
    lay(f"{card.character}/body-{'happy' if len(showing) > 1 else 'startled'}")
    for thing in filter(showing.__contains__, cards.LOOSE_THINGS):
        lay(f"things/{thing}", layout["loose_size"], *layout["places"][places[thing]])
    for thing in filter(showing.__contains__, layout["worn"]):
        lay(f"things/{thing}")
    for held in ("wand", "broom"):
        lay(f"{card.character}/{held}-hand-{'holding' if held in showing else 'open'}")
    return face


def inside_the_corners(face):
    """Paper rounds a face's corners, so a millimetre all round is not compared."""
    margin = face.width / 48.6
    return face.resize((466, 790), box=(margin, margin, face.width - margin, face.height - margin))


def test_each_of_the_64_cards_is_there_once_as_the_screen_draws_it():
    printed = box("invisible", "a4", "en").pdf
    faces = [
        cut_out(sheet, cell, BORDER + 1)
        for index in FRONTS
        for sheet in [rendered(printed, index)]
        for cell in cells(printed, index)
    ]
    deck = [card for who in cards.CHARACTERS for card in cards.deck(who)]
    listed = PAPER.box(Press(Order("invisible"), PAPER.template, print), None).parts[0].pieces
    assert len(deck) == 64
    for card, face, piece in zip(deck, faces, listed, strict=False):
        assert look_alike(face, inside_the_corners(as_on_screen(card, piece.places))), card
    for card, face, piece in zip(deck[:15], faces, listed, strict=False):
        nothing_missing = as_on_screen(cards.Card("wizard", True, None), piece.places)
        assert not look_alike(face, inside_the_corners(nothing_missing)), card


def test_the_6_guide_cards_name_every_thing():
    guides = words(pages(box("invisible", "a4", "en").pdf)[16])
    assert all(f"{who} {n}/3" in guides for who in ("Wizard", "Witch") for n in (1, 2, 3))
    assert all(guides.count(catalogue("en")[f"invisible.token.{t}"]) == 2 for t in cards.THINGS)


def test_the_16_tokens_show_their_things():
    printed = box("invisible", "a4", "en").pdf
    sheet, unit = rendered(printed, 18), 46 * 0.92 / 59
    for token, cell in zip(cards.TOKENS, cells(printed, 18), strict=True):
        # A square inside the disc, whose middle is 2 units above the drawing's.
        middle = on_screen(ART / "tokens" / f"{token}.svg", 720).crop((160, 140, 560, 540))
        assert look_alike(cut_out(sheet, cell, 23 - 20 * unit), middle), token


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("index", "count", "size"), [(2, 9, (52.6, 85)), (18, 16, (46, 46))])
def test_the_marks_cut_pieces_of_the_true_size(paper, index, count, size):
    cut = cells(box("invisible", paper, "en").pdf, index)
    sizes = [(right - left, bottom - top) for left, top, right, bottom in cut]
    assert sizes == [pytest.approx(size, abs=0.02)] * count


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_back_lands_behind_its_face(paper):
    printed = box("invisible", paper, "en").pdf
    width = float(pages(printed)[0].mediabox.width) / MM
    pattern = inside_the_corners(on_screen(ART / "back.svg", 600))
    behind = [
        look_alike(cut_out(sheet, (width - right, top, width - left, bottom), BORDER + 1), pattern)
        for index in FRONTS
        for sheet in [rendered(printed, index + 1)]
        for left, top, right, bottom in cells(printed, index)
    ]
    assert behind == [True] * 64 + [False] * 8
    assert PdfReader(io.BytesIO(printed)).viewer_preferences.duplex == "/DuplexFlipLongEdge"
