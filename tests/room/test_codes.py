from random import Random

import pytest

from seethrough.room.codes import new_code, read_code

CODES = [new_code(Random(seed)) for seed in range(2000)]


def test_codes_are_short_and_seldom_repeat():
    assert {len(code) for code in CODES} == {5}
    assert len(set(CODES)) > 1980


def test_codes_have_no_vowels_and_no_look_alikes():
    assert set("".join(CODES)).isdisjoint("AEIOUY0123456789LQV")


@pytest.mark.parametrize("rude", ["FCK", "KKK", "SHT", "WTF", "SS", "XX"])
def test_codes_spell_nothing_rude(rude):
    assert [code for code in CODES if rude in code] == []


def test_a_code_can_be_typed_in_any_case():
    assert [read_code(code.lower()) for code in CODES] == CODES


@pytest.mark.parametrize("typed", ["", "BCDF", "BCDFGH", "BCDF0", "HELLO", "../.."])
def test_what_no_room_could_have_is_not_a_code(typed):
    assert read_code(typed) is None
