"""The exact judge, and the kind of slip that it finds."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seethrough.judge import Verdict, judge
from seethrough.judge.exact import slip
from seethrough.judge.spelling import key
from tests.judge.test_any_input import languages, patient, texts
from tests.judge.test_languages import cases

EXACT = {
    "en": """ice cream = Ice-Cream!; don't = don\u2019t; sofa/couch = couch; to run = run;
        to run = to run; Mercury (planet) = mercury; cat = a cat; cat = 'cat'; C++ = c++;
        Star★Fish = star fish; 🦈 = 🦈""",
    "es": "el niño = ¡EL NIÑO!; alto/a = alto",
    "fr": """le poisson = Le  poisson.; le poisson = lepoisson; l'école = L\u00b4ÉCOLE;
        l'eau = l' eau; le/la juge = la juge; poisson = le poisson""",
    "de": """die Ampel, -n = die ampel; Ampel, die = die Ampel; Ampel, die = Ampel;
        Straße = STRASSE; das Sofa/die Couch = die Couch""",
    "el": "σκύλος = ΣΚΎΛΟΣ",
    "tr": "İzmir = izmir",
    "ja": "パンダ = ﾊﾟﾝﾀﾞ",
}
SLIPS = {
    "article": {
        "en": "The Hobbit = hobbit",
        "fr": "le poisson = la poisson; le poisson = poisson; l'eau = eau; le/la juge = juge",
        "de": "die Ampel, -n = Ampel; Ampel, die = der Ampel; das Sofa/die Couch = das Couch",
    },
    "accent": {
        "es": "el niño = el nino; camion = camión",
        "fr": "l'élève = l'éléve; l'école = ecole",
        "de": "die Tür = die Tur; Tür = Tuer",
    },
    "spelling": {
        "en": "dolphin = dolfin; colour = color; don't = dont",
        "fr": "le poisson = le poison; cœur = coeur",
        "de": "Straße = Strasse",
        "ja": "ねこ = ネコ",
    },
    "form": {
        "en": "mouse = mice; shark = is it a shark; shark = 🦈; eight = 8",
        "fr": "le cheval = les chevaux; se laver = laver",
        "de": "laufen = läuft",
    },
}


@pytest.mark.parametrize(("language", "answer", "guess"), cases(EXACT))
def test_case_spacing_punctuation_and_notation_are_forgiven(language, answer, guess):
    assert judge(answer, guess, language=language, exact=True) is Verdict.RIGHT
    assert slip(answer, guess, language=language) is None


@pytest.mark.parametrize(
    ("kind", "language", "answer", "guess"),
    [(kind, *case) for kind, table in SLIPS.items() for case in cases(table)],
)
def test_any_other_difference_is_close_and_has_a_name(kind, language, answer, guess):
    assert judge(answer, guess, language=language, exact=True) is Verdict.CLOSE
    assert slip(answer, guess, language=language) == kind


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [("kettle", Verdict.WRONG), ("", Verdict.WRONG), ("not a shark", Verdict.CLOSE)],
)
def test_some_other_guess_is_no_slip(guess, verdict):
    assert judge("shark", guess, exact=True) is verdict
    assert slip("shark", guess) is None


def test_the_other_answers_are_judged_as_exactly():
    also = ["la bicyclette", "vélo"]
    assert judge("le vélo", "la bicyclette", also=also, language="fr", exact=True) is Verdict.RIGHT
    assert slip("le vélo", "le bicyclette", also=also, language="fr") == "article"
    assert slip("le vélo", "la vélo", also=also, language="fr") == "article"


@patient
@given(st.text("aéñüçÅ ガ한", min_size=1), st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_the_normal_form_never_matters(answer, form):
    expected = Verdict.RIGHT if key(answer, "en") else Verdict.WRONG
    assert judge(answer, unicodedata.normalize(form, answer), exact=True) is expected


@patient
@given(texts, texts, languages)
def test_only_a_close_guess_has_a_slip(answer, guess, language):
    close = judge(answer, guess, language=language, exact=True) is Verdict.CLOSE
    assert close or slip(answer, guess, language=language) is None
