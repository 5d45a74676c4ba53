"""What the word filter stops, and what it lets through."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seethrough.i18n import LANGUAGES, catalogue
from seethrough.pictures.enigmas import built_in
from seethrough.word_filter import WordFilter, words_to_allow

MODERATE, STRICT = WordFilter("moderate", ("en",)), WordFilter("strict", ("en",))


@pytest.mark.parametrize(
    "line",
    [
        *("fuck", "you bitches", "mierda", "hijo de puta", "putain", "l'enculé", "Arschloch"),
        *("Scheiße", "SCHEISSE", "cabron", "coño", "Moese", "🖕🏽", "motherfuckers"),
    ],
)
def test_four_languages_are_filtered_at_once(line):
    assert MODERATE.is_rude(line)
    assert STRICT.is_rude(line)
    assert not WordFilter("off").is_rude(line)


@pytest.mark.parametrize(
    "line",
    [
        *("f u c k", "s.h.i.t", "fu ck", "c o c k", "p-u-t-a", "m i e r d a", "a big sh it"),
        *("fuuuuuck", "shiiit", "puutaa", "cccoooccckkk", "s s h h i i t t"),
        *("sh1t", "5h17", "b!tch", "$lut", "m13rd4", "g1l1po11as", "f*ck", "sh*t", "fvck", "sIut"),
        *("ѕһіt", "ｆｕｃｋ", "𝐟𝐮𝐜𝐤", "ꜰᴜᴄᴋ", "ⓕⓤⓒⓚ", "🅵🆄🅲🅺", "fück", "f̷u̷c̷k̷", "РUТА", "sh\u200dit"),
        *("BigDick", "dick69", "xXfuckXx", "shit!", "'shit'", "sHiT", "Moby Dick is shit"),
        "* " * 20 + "shit",
        "1l!|" * 15 + " shit",
    ],
)
def test_a_disguise_is_seen_through(line):
    assert MODERATE.is_rude(line)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "line",
    [
        *("Scunthorpe", "Dickens", "cocktail", "analyse", "classic", "assassin", "Sussex", "Essex"),
        *("shiitake", "Niger", "therapist", "grape", "peacock", "Hancock", "trafficker", "rapper"),
        *("the pen is red", "it's hit", "who're you", "Moby Dick", "magic wand", "Ana L.", "Peter"),
        *("cono", "computadora", "en culotte", "pissenlit", "râpe", "pique-nique", "bitte"),
        *("Cummings", "cul-de-sac", "branle-bas"),
        *("Marsch", "wanken", "Pils", "455", "7175", "8008", "****", "Саша", "李雷", "🇫🇷", ""),
    ],
)
def test_an_innocent_line_is_let_through(line, language):
    assert not WordFilter("strict", (language,)).is_rude(line)


@pytest.mark.parametrize("line", ["penis", "idiot", "culo", "bordel", "Kacke", "a$$", "p3n15"])
def test_only_strict_stops_the_mild(line):
    assert STRICT.is_rude(line)
    assert not MODERATE.is_rude(line)


@pytest.mark.parametrize(
    ("line", "rude_in", "everyday_in"),
    [
        ("té con limón", "fr", "es"),
        ("bite", "fr", "en"),
        ("dick", "en", "de"),
        ("pets", "fr", "en"),
        ("gato negro", "en", "es"),
        ("en retard", "en", "fr"),
        ("Pute", "fr", "de"),
    ],
)
def test_the_most_spoken_language_that_knows_a_word_says_what_it_means(line, rude_in, everyday_in):
    assert WordFilter("strict", (rude_in,)).is_rude(line)
    assert WordFilter("strict", (rude_in, everyday_in)).is_rude(line)
    assert not WordFilter("strict", (everyday_in,)).is_rude(line)
    assert not WordFilter("strict", (everyday_in, rude_in)).is_rude(line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_answer_is_let_through_in_any_room(language):
    deck = built_in(language).values()
    texts = {text for enigma in deck for text in (enigma.answer, enigma.clue, *enigma.also)}
    assert len(texts) > 500
    rooms = [WordFilter("strict", (spoken,)) for spoken in LANGUAGES]
    assert [text for text in texts if any(room.is_rude(text) for room in rooms)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_of_our_own_is_stopped(language):
    texts = map(str, catalogue(language).values())
    assert list(filter(WordFilter("strict", (language,)).is_rude, texts)) == []


def test_a_packs_own_words_are_allowed_and_no_others():
    allowed = tuple(words_to_allow("the vagina, a cat and Semen"))
    biology = WordFilter("strict", ("en",), allowed)
    assert sorted(allowed) == ["semen", "vagina"]
    assert not biology.is_rude("a Vagina")
    assert biology.is_rude("penis")
    assert biology.is_rude("fucking vagina")


@given(st.text(max_size=80))
def test_strict_stops_whatever_moderate_does(line):
    assert STRICT.is_rude(line) >= MODERATE.is_rude(line)


@given(st.text(max_size=40))
def test_nothing_written_before_a_rude_word_hides_it(line):
    assert MODERATE.is_rude(f"{line} shit")
