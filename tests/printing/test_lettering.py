"""Players' own words print in any script that a font has, and are named when none has."""

import pytest

from seethrough.kernel.paper import Unprintable
from tests.support.pdf import (
    glyph_runs,
    hide_system_fonts,
    letters,
    need_font,
    pages,
    with_pack,
    words,
)

CARDS = 6
"""The index of the first sheet of enigma cards."""


@pytest.fixture
def no_system_fonts(tmp_path, monkeypatch):
    hide_system_fonts(tmp_path, monkeypatch)


def glyphs_of(answer):
    """As the first card shows it, from the left. With no clue, it is the run that comes 8 times."""
    runs = glyph_runs(pages(with_pack(answer, clue="").pdf)[CARDS])
    (run,) = {tuple(run) for run in runs if runs.count(run) >= 8}
    assert 0 not in run
    return run


def test_latin_greek_and_cyrillic_print_as_text(no_system_fonts):
    answers = ["źdźbło", "Ærøskøbing", "phở bò", "ğüşİı", "їжак і ґава", "Οδύσσεια", "(a) \\ 5 €"]
    text = words(pages(with_pack(*answers, "cafe\u0301", clue="Слово").pdf)[CARDS])
    assert [answer for answer in [*answers, "café", "Слово"] if answer not in text] == []


def test_what_looks_like_markup_prints_as_it_was_typed():
    answers = ["#panic()", "*a* _b_ $c$", "= d // e", '"] #f <g> @h', "it's -- {x}..."]
    text = words(pages(with_pack(*answers, clue="#1 + 1").pdf)[CARDS])
    assert [answer for answer in [*answers, "#1 + 1"] if answer not in text] == []


def test_arabic_letters_join():
    need_font("DejaVu Sans")
    # One letter, with a shape for the start of a word, one for the middle and one for the end.
    assert len(set(glyphs_of("ببب"))) == 3


def test_a_persian_non_joiner_keeps_letters_apart():
    need_font("DejaVu Sans")
    glyphs = glyphs_of("ب\u200cب")
    assert glyphs[0] == glyphs[-1]


def test_hebrew_runs_from_the_right_and_its_punctuation_with_it(no_system_fonts):
    found = letters(with_pack("שלום!").pdf, CARDS)
    left = {letter.text: letter.left for letter in found if letter.text in "שלום!"}
    assert "".join(sorted(left, key=left.get, reverse=True)) == "שלום!"


@pytest.mark.parametrize("answer", ["שָׁלוֹם", "كِتَاب", "\u05d0\u05b8\u05d1\u05bd", "\u05d0\u064e"])
def test_vowel_points_come_from_the_same_font_as_their_letters(answer):
    need_font("DejaVu Sans")
    page = pages(with_pack(answer).pdf)[CARDS]
    assert not any(0 in run for run in glyph_runs(page))
    assert set(answer) <= set(words(page))


def test_devanagari_forms_conjuncts_and_puts_a_short_i_first(no_system_fonts):
    assert len(glyphs_of("क्ष")) == 1
    ka, _, after_the_vowel = glyphs_of("ककि")
    assert after_the_vowel == ka


def test_chinese_prints_in_a_font_of_the_system():
    need_font("WenQuanYi Micro Hei")
    page = pages(with_pack("熊猫", "sushi 寿司", clue="动物").pdf)[CARDS]
    assert all(text in words(page) for text in ("熊猫", "寿司", "动物"))
    assert not any(0 in run for run in glyph_runs(page))


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("sushi 寿司", Unprintable("letter", "sushi 寿司", "寿")),
        ("قمر", Unprintable("letter", "قمر", "ق")),
        ("a\ue000", Unprintable("letter", "a\ue000", "U+E000")),
        ("a\u0e31", Unprintable("letter", "a\u0e31", "aU+0E31")),
        ("🦁👑", Unprintable("only_emoji", "🦁👑")),
        ("long " * 299 + "word", Unprintable("too_long", "long " * 299 + "word")),
    ],
    ids=["chinese", "arabic", "private", "mark", "emoji", "long"],
)
def test_what_cannot_be_printed_is_named(no_system_fonts, answer, problem):
    assert with_pack("fine", answer) == problem


def test_a_letter_that_no_font_of_the_system_has_is_named_too():
    need_font("WenQuanYi Micro Hei")
    assert with_pack("月\u0378") == Unprintable("letter", "月\u0378", "U+0378")


def test_a_clue_is_checked_too_and_the_entries_are_counted(no_system_fonts):
    assert with_pack("cat", "dog", clue="猫") == Unprintable("letter", "猫: cat", "猫", count=2)


def test_emoji_are_left_out_and_counted():
    printed = with_pack("Albania 🇦🇱", "family 👨‍👩‍👧", "love ❤️ you", "1️⃣ way", "plain")
    assert printed.without_emoji == 4
    text = words(pages(printed.pdf)[CARDS])
    assert text.replace("·", "").isascii()
    assert all(answer in text for answer in ("Albania", "family", "love you", "1 way", "plain"))
