import sys
import unicodedata

import pytest

from seethrough.kernel.contract import Refusal
from seethrough.kernel.typed_text import checked_text
from seethrough.room.names import checked_name


@pytest.mark.parametrize("name", ["A", "x" * 20, "Zoë", "李明", "<b>&", "👩\u200d🚀", "Mary Ann"])
def test_any_one_to_twenty_printable_characters_make_a_name(name):
    assert checked_name(name, []) == name


def test_spaces_and_accents_are_tidied():
    assert checked_name("  Zoe\u0308 \t B\n", []) == "Zoë B"


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u200d", "\u3164", "\u2800", "\u0301"])
def test_a_name_that_shows_nothing_is_empty(name):
    assert checked_name(name, []) == Refusal("name_empty")


def test_twenty_one_characters_are_too_many():
    assert checked_name("x" * 21, []) == Refusal("name_too_long")


@pytest.mark.parametrize("name", ["a\x00", "a\x1b[31m", "a\ue000", "a\ud800"])
def test_control_characters_are_refused(name):
    assert checked_name(name, []) == Refusal("name_unprintable")


@pytest.mark.parametrize(
    "name",
    ["Ana", "ANA", " ana ", "Ａｎａ", "A\u200dna", "Ana \u200d", "Ana\u3164", "Ana\ufe0f"],
)
def test_a_name_that_reads_like_another_is_taken(name):
    assert checked_name(name, ["Ben", "Ana"]) == Refusal("name_taken")


def flag(code):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"


@pytest.mark.parametrize(
    "unseen", "\u034f\u180b\u180e\u17b4\u115f\u2065\u2800\u200c\U0001d173\U000e0041\U000e0100"
)
@pytest.mark.parametrize("name", ["{}Ana", "A{}na", "Ana{}", "Ana {}", "Zoe{}\u0308"])
def test_a_character_that_prints_nothing_makes_no_new_name(name, unseen):
    assert checked_name(name.format(unseen), ["Ana", "Zoë"]) == Refusal("name_taken")


def test_no_formatting_character_makes_a_new_name():
    every = map(chr, range(sys.maxunicode + 1))
    formats = [each for each in every if unicodedata.category(each) == "Cf"]
    assert len(formats) > 150
    assert [c for c in formats if isinstance(checked_name(f"An{c}a", ["Ana"]), str)] == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ana", "\u0410na"),
        ("Ana", "\u0391n\u0430"),
        ("Ana", "\u0430NA"),
        ("ben", "\u0412en"),
        ("Zoë", "Zo\u0451"),
        ("ZOË", "zo\u0451"),
        ("Bepa", "Вера"),
        ("Анна", "АННА"),
        ("Ian", "lan"),
        ("Ian", "\u0406an"),
        ("Bill", "BiII"),
        ("BOB", "B0B"),
        ("Tim", "Ti\u0307m"),
        ("Tim", "𝐓𝐢𝐦"),
        ("O'Neil", "O\u2019Neil"),
        ("Mary Ann", "Mary\u3164Ann"),
        ("カ", "力"),
        ("علي", "علی"),
        ("❤", "❤\ufe0f"),
        ("🏴", flag("zzzz")),
    ],
)
def test_names_that_look_the_same_cannot_share_a_room(one, other):
    assert checked_name(one, [other]) == checked_name(other, [one]) == Refusal("name_taken")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", "Zoe"),
        ("Ann", "Anna"),
        ("Jo Ann", "Joann"),
        ("Bolt", "Bolt 2"),
        ("Player 1", "Player 11"),
        ("Player 1", "Player L"),
        ("Ali", "All"),
        ("Ian", "Lan"),
        ("Marnie", "Mamie"),
        ("Анна", "Anna"),
        ("Søren", "Soren"),
        ("علی\u200cرضا", "علیرضا"),
        ("राम", "रमा"),
        ("李明", "李朋"),
        ("민수", "민서"),
        ("👩\u200d🚀", "👨\u200d🚀"),
        ("👍🏻", "👍🏿"),
        ("🇫🇷", "🇩🇪"),
        (flag("gbsct"), flag("gbwls")),
        (flag("gbeng"), "🏴"),
        ("\U0001fae9", "\U0001faea"),
    ],
)
def test_names_that_a_reader_tells_apart_can_share_a_room(one, other):
    assert checked_name(one, [other]) == one
    assert checked_name(other, [one]) == other


@pytest.mark.parametrize(
    "mark", "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
def test_direction_marks_round_pasted_text_are_dropped(mark):
    name = "x" * 20
    assert checked_name(f"{mark}{name}\u202c", []) == name
    assert checked_name(f"{mark}{name}\u202c", [name]) == Refusal("name_taken")
    assert checked_text(f"{mark}polar bear\u2069", "guess", 80) == "polar bear"
