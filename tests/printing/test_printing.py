"""The printed boxes hold every piece, in real text and vector art."""

import io
from collections import Counter
from functools import cache

import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from seethrough.games.invisible import cards
from seethrough.i18n import LANGUAGES, catalogue, for_the_page
from seethrough.pictures import ART
from seethrough.pictures import cards as picture_cards
from seethrough.pictures.enigmas import Enigma, Pack, built_in
from seethrough.printing import Order, Unprintable, lettering, make
from seethrough.printing.enigma_cards import ROOM, deal, proofread
from seethrough.printing.press import Area, Press
from tests.support.pdf import MM, drawings, pages, words

GAMES = ("invisible", "imagine")


@cache
def box(game, paper="a4", language="en"):
    return make(Order(game, paper, language))


def pack(*answers, clue="Ours"):
    return Pack("Test", tuple(Enigma(answer, clue) for answer in answers))


def with_pack(*answers, **clue):
    return make(Order("imagine", pack=pack(*answers, **clue)))


def test_invisible_has_each_of_its_64_cards_once():
    faces = []
    for page in pages(box("invisible").pdf)[2:18:2]:
        for drawn in drawings(page):
            _, folder, name = drawn.name.split(".")
            if name == "room":
                faces.append((folder, set()))
            elif folder == "things":
                faces[-1][1].add(name)
    assert faces == [
        (who, set(cards.showing(card))) for who in cards.CHARACTERS for card in cards.deck(who)
    ]


def test_invisible_has_6_guide_cards_and_16_tokens():
    printed = pages(box("invisible").pdf)
    guides = words(printed[16])
    assert all(f"{who} {n}/3" in guides for who in ("Wizard", "Witch") for n in (1, 2, 3))
    assert all(guides.count(catalogue("en")[f"invisible.token.{t}"]) == 2 for t in cards.THINGS)
    tokens = [drawn.name for drawn in drawings(printed[18])]
    assert tokens == [f"invisible.tokens.{token}" for token in cards.TOKENS]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_back_lands_behind_its_face(paper):
    printed = pages(box("invisible", paper).pdf)
    for front, back in zip(printed[2:18:2], printed[3:18:2], strict=True):
        width = float(front.mediabox.width) / MM
        faces = [n for d in drawings(front) if d.name.endswith(".room") for n in (d.x, d.y)]
        backs = [n for d in drawings(back) if d.name.endswith("back") for n in (width - d.x, d.y)]
        assert faces
        assert backs == pytest.approx(faces, abs=0.05)


def test_imagine_has_61_see_through_cards_65_of_enigmas_and_35_tokens():
    count = Counter(d.name for page in pages(box("imagine").pdf)[2:] for d in drawings(page))
    film = {f"imagine.{card}": 1 for card in picture_cards.cards()}
    assert len(film) == 61
    assert count == {**film, "brand.title-imagine": 65, "brand.mark": 35}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_enigma_is_there_as_text_on_full_cards_of_mixed_clues(language):
    deck = list(built_in(language).values())
    text = words(*pages(box("imagine", "letter", language).pdf)[6:14])
    assert [each for each in deck if " ".join(each.answer.split()) not in text] == []
    dealt = deal(proofread(deck).lines)
    assert [len(set(card)) for card in dealt] == [8] * 65
    assert min(len({line.clue for line in card}) for card in dealt) >= 7


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_fit_one_page_of_the_shorter_paper_in_readable_type(game, language):
    sizes = []
    first = pages(box(game, "letter", language).pdf)[0]
    first.extract_text(visitor_text=lambda text, *rest: sizes.extend([rest[-1]] * len(text)))
    assert Counter(sizes).most_common(1)[0][0] >= 10
    for section in ("setup", "play", "end"):
        assert catalogue(language)[f"paper.{game}.{section}"].split()[-1] in words(first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_letter_of_the_leaflet_and_the_page_is_spared_it(language):
    ours = {key: text for key, text in catalogue(language).items() if key.startswith("paper.")}
    assert not any(lettering.missing_letter(text.replace("\n", "")) for text in ours.values())
    assert not ours.keys() & for_the_page(language).keys()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize("game", GAMES)
def test_a_box_is_small_and_all_vector_with_its_fonts_inside(game, paper, size):
    printed = box(game, paper)
    assert len(printed.pdf) < 400_000
    assert len(pages(printed.pdf)) == printed.pages
    assert b"/Subtype /Image" not in printed.pdf
    for page in pages(printed.pdf):
        assert [float(n) / MM for n in page.mediabox[2:]] == pytest.approx(size, abs=0.01)
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_paper_shows_every_drawing_as_a_screen_does():
    files = [*(ART / "invisible").rglob("*.svg"), *(ART / "imagine").glob("*.svg")]
    press = Press(Order("imagine"))
    pictures = []
    for file in files:
        png = resvg_py.svg_to_bytes(svg_path=str(file), width=300, background="#fff")
        pictures.append(Image.open(io.BytesIO(png)).convert("RGB"))
        name = file.relative_to(ART).with_suffix("").as_posix()
        press.art(name, Area(0, 0, *(side / MM for side in pictures[-1].size)))
        press.turn_page()
    with pypdfium2.PdfDocument(press.finish()) as document:
        for file, screen, page in zip(files, pictures, document, strict=True):
            paper = page.render().to_pil().convert("RGB").crop((0, 0, *screen.size))
            # Two renderers differ along edges, but not over an area.
            apart = (
                ImageChops.difference(screen, paper).convert("L").filter(ImageFilter.MinFilter(3))
            )
            assert apart.getextrema()[1] < 40, file


@pytest.mark.parametrize(("entries", "count"), [(1, 1), (3, 1), (8, 1), (9, 2), (100, 13)])
def test_a_pack_of_any_size_fills_its_cards(entries, count):
    lines = proofread(pack(*(f"word {n}" for n in range(entries))).enigmas).lines
    dealt = deal(lines)
    assert [(len(card), len(set(card))) for card in dealt] == [(8, min(entries, 8))] * count
    assert {line for card in dealt for line in card} == set(lines)


def test_latin_greek_and_cyrillic_print_as_text():
    answers = ["źdźbło", "Ærøskøbing", "phở bò", "ğüşİı", "їжак і ґава", "Οδύσσεια", "(a) \\ 5 €"]
    text = words(pages(with_pack(*answers, "cafe\u0301", clue="Слово").pdf)[6])
    assert [answer for answer in [*answers, "café", "Слово"] if answer not in text] == []


@pytest.mark.parametrize("answer", ["the day that Grandma drove into the lake " * 2, "W" * 80])
def test_a_long_answer_stays_whole_and_on_its_card(answer):
    (line,) = proofread(pack(answer).enigmas).lines
    assert "".join(line.rows).replace(" ", "") == answer.replace(" ", "")
    assert max(lettering.width(row, line.font, line.size) for row in line.rows) <= ROOM


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("sushi 寿司", Unprintable("letter", "sushi 寿司", "寿")),
        ("قمر", Unprintable("letter", "قمر", "ق")),
        ("שלום", Unprintable("letter", "שלום", "ש")),
        ("हाथी", Unprintable("letter", "हाथी", "ह")),
        ("a\ue000", Unprintable("letter", "a\ue000", "U+E000")),
        ("🦁👑", Unprintable("only_emoji", "🦁👑")),
        ("long " * 99 + "word", Unprintable("too_long", "long " * 99 + "word")),
    ],
)
def test_what_cannot_be_printed_is_named(answer, problem):
    assert with_pack("fine", answer) == problem


def test_a_clue_is_checked_too_and_the_entries_are_counted():
    assert with_pack("cat", "dog", clue="猫") == Unprintable("letter", "猫: cat", "猫", count=2)


def test_emoji_are_left_out_and_counted():
    printed = with_pack("Albania 🇦🇱", "family 👨‍👩‍👧", "love ❤️ you", "1️⃣ way", "plain")
    assert printed.without_emoji == 4
    text = words(pages(printed.pdf)[6])
    assert text.replace("·", "").isascii()
    assert all(answer in text for answer in ("Albania", "family", "love you", "1 way", "plain"))
