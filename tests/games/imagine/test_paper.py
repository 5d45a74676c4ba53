"""The printed box holds every piece, and any enigma fits a card in type that can be read."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seethrough.games.imagine.paper import PAPER, Entry, deal
from seethrough.i18n import LANGUAGES
from seethrough.kernel.paper import Lettering
from seethrough.packs.limits import MAX_TEXT
from seethrough.pictures import ART
from seethrough.pictures.cards import cards
from seethrough.pictures.enigmas import built_in
from seethrough.printing import Order
from seethrough.printing.press import Press
from tests.support.pdf import (
    box,
    cells,
    cut_out,
    letters,
    look_alike,
    need_font,
    on_screen,
    pages,
    rendered,
    with_pack,
    words,
)


def entry(answer, lines=1):
    return Entry(Lettering("Ours", "Fredoka"), Lettering(answer, "Fredoka"), lines, 3.8)


def test_the_61_see_through_cards_look_as_they_do_on_screen():
    printed = box("imagine", "a4", "en").pdf
    spare = (63 - 47.5) / 2
    film = [
        cut_out(sheet, (left, top + spare, right, bottom - spare), 1.5)
        for index in range(2, 6)
        for sheet in [rendered(printed, index)]
        for left, top, right, bottom in cells(printed, index)
    ]
    assert len(cards()) == 61
    for card, picture in zip(cards(), film, strict=False):
        assert look_alike(picture, on_screen(ART / f"{card}.svg", 445)), card
    assert not look_alike(film[1], on_screen(ART / "heart.svg", 445))


def test_there_are_35_tokens():
    printed = box("imagine", "a4", "en").pdf
    sheet = rendered(printed, 14)
    tokens = [cut_out(sheet, cell, 1) for cell in cells(printed, 14)]
    assert [look_alike(token, tokens[0]) for token in tokens] == [True] * 35
    assert tokens[0].convert("L").getextrema()[0] < 100


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("index", "count", "size"), [(2, 16, (47.5, 63)), (6, 9, (63, 85)), (14, 35, (32, 32))]
)
def test_the_marks_cut_pieces_of_the_true_size(paper, index, count, size):
    cut = cells(box("imagine", paper, "en").pdf, index)
    sizes = [(right - left, bottom - top) for left, top, right, bottom in cut]
    assert sizes == [pytest.approx(size, abs=0.02)] * count


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_enigma_is_there_as_text_on_65_full_cards_of_mixed_clues(language):
    text = words(*pages(box("imagine", "letter", language).pdf)[6:14])
    deck = built_in(language).values()
    assert [each for each in deck if " ".join(each.answer.split()) not in text] == []
    press = Press(Order("imagine", language=language), PAPER.template, lambda _: None)
    dealt = [card for _, card in PAPER.box(press, None).parts[1].pieces]
    assert [len(set(card)) for card in dealt] == [8] * 65
    assert min(len({each.clue for each in card}) for card in dealt) >= 7


@pytest.mark.parametrize(("size", "count"), [(1, 1), (3, 1), (8, 1), (9, 2), (100, 13)])
def test_a_pack_of_any_size_fills_its_cards(size, count):
    entries = [entry(f"word {n}") for n in range(size)]
    dealt = deal(entries)
    assert [(len(card), len(set(card))) for card in dealt] == [(8, min(size, 8))] * count
    assert {each for card in dealt for each in card} == set(entries)


@given(st.lists(st.integers(1, 8), min_size=1, max_size=60))
def test_long_enigmas_get_their_lines_and_every_number_has_an_enigma(lines):
    needs = {f"word {n}": count for n, count in enumerate(lines)}
    dealt = deal([entry(answer, count) for answer, count in needs.items()])
    assert {sum(each.lines for each in card) for card in dealt} == {8}
    assert {each.answer.text for card in dealt for each in card} == needs.keys()
    assert all(each.lines >= needs[each.answer.text] for card in dealt for each in card)


@pytest.mark.parametrize(
    ("filler", "font"),
    [
        ("the day that Grandma drove into the lake ", None),
        ("W", None),
        ("Щ", None),
        ("WWWWWWWWWWW ", None),
        ("熊猫", "WenQuanYi Micro Hei"),
    ],
)
def test_the_longest_clue_and_answer_stay_whole_on_their_card_at_7_points(filler, font):
    if font:
        need_font(font)
    longest = (filler * MAX_TEXT)[:MAX_TEXT].strip()
    printed = with_pack(longest, clue=longest).pdf
    left, top, right, bottom = cells(printed, 6)[0]
    everything = letters(printed, 6)
    assert min(letter.points for letter in everything) >= 7

    found = [each for each in everything if each.top > top and not each.text.isdigit()]
    copies, rest = divmod(len(found), len(longest.replace(" ", "")))
    assert (copies >= 2, rest) == (True, 0)
    assert Counter(each.text for each in found) == Counter(longest.replace(" ", "") * copies)
    assert all(left + 10 < each.left and each.right < right - 3 for each in found)
    assert all(top + 9.5 < each.top and each.bottom < bottom - 2.5 for each in found)
    # Rows that ran into each other would leave letters with ink in common.
    assert not any(
        one.left < other.left + 0.2 < one.right - 0.2 and one.top < other.top < one.bottom - 0.2
        for one in found
        for other in found
        if other.bottom > one.bottom + 1
    )
