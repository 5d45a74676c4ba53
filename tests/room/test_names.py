import pytest

from seethrough.kernel.contract import Refusal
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


@pytest.mark.parametrize("name", ["a\x00", "a\x1b[31m", "\u202eana", "a\ud800"])
def test_control_characters_are_refused(name):
    assert checked_name(name, []) == Refusal("name_unprintable")


@pytest.mark.parametrize(
    "name",
    ["Ana", "ANA", " ana ", "Ａｎａ", "A\u200dna", "Ana \u200d", "Ana\u3164", "Ana\ufe0f"],
)
def test_a_name_that_reads_like_another_is_taken(name):
    assert checked_name(name, ["Ben", "Ana"]) == Refusal("name_taken")


def test_an_accent_makes_another_name():
    assert checked_name("Zoë", ["Zoe"]) == "Zoë"
