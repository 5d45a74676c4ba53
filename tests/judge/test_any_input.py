"""What holds for every string, and what the game relies on besides verdicts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seethrough.judge import Verdict, judge
from seethrough.judge.spelling import key

languages = st.sampled_from(["en", "es", "fr", "de", "uk", ""])
pieces = ["the", "a", "l'", "one", "un", "hundred", "ii", "7", "is it", "&", "(", ")", "s", "cat"]
texts = st.text() | st.lists(st.sampled_from(pieces)).map(" ".join)
words = st.text("abcdefghijklmnopqrstuvwxyzéüкіт", min_size=1, max_size=12)
# The first example of each language loads its word list.
patient = settings(deadline=None)


@patient
@given(texts, texts, languages)
def test_any_two_strings_get_a_verdict(answer, guess, language):
    assert judge(answer, guess, language=language) in Verdict


@patient
@given(texts, languages)
def test_an_answer_is_right_for_itself_unless_it_is_blank(answer, language):
    expected = Verdict.RIGHT if key(answer, language) else Verdict.WRONG
    assert judge(answer, answer, language=language) is expected


@patient
@given(words, languages)
def test_case_punctuation_and_emoji_never_matter(word, language):
    assert judge(word, f" ¡{word.upper()}! 🎉", language=language) is Verdict.RIGHT


@patient
@given(words.filter(lambda word: word not in {"a", "an", "the", "teh", "hte"}))
def test_a_list_that_holds_the_answer_is_close(word):
    assert judge(word, f"submarine, {word}, lighthouse") is Verdict.CLOSE


@pytest.mark.parametrize("blank", ["", "   ", "\u200b", "\ud800"])
def test_a_blank_matches_nothing(blank):
    assert judge("cat", blank) is judge(blank, "cat") is judge(blank, blank) is Verdict.WRONG


def test_a_very_long_guess_is_still_searched_for_the_answer():
    assert judge("otter", "seal " * 20_000) is Verdict.WRONG
    assert judge("otter", "seal " * 20_000 + "otter") is Verdict.CLOSE
    assert judge("otter (animal)", "seal " * 20_000 + "otter") is Verdict.CLOSE
    assert judge("otter", "otter" + "!" * 20_000) is Verdict.RIGHT


def test_a_key_ignores_form_but_not_words():
    assert key("The Jack-o'-Lantern!", "en") == key("jack o lantern", "en")
    assert key("L'École", "fr") == key("ecole", "fr")
    assert key("die Tür", "de") == key("Tuer", "de")
    assert len({key(text, "en") for text in ["cat", "cats", "кіт", "🐱", "🐶", "the", ""]}) == 7
