"""No built-in enigma can be won with another's answer."""

import csv
from functools import cache

import pytest
from rapidfuzz import fuzz, process

from seethrough.judge.forms import standard
from seethrough.judge.grammar import grammar_of
from seethrough.judge.phrases import EVERY_PARDON, matches
from seethrough.judge.readings import read_answer, read_guess
from seethrough.judge.verdict import is_right
from seethrough.pictures import DATA
from seethrough.pictures.enigmas import built_in

ENIGMAS = DATA / "enigmas"
LANGUAGES = sorted(folder.name for folder in ENIGMAS.iterdir() if folder.is_dir())
# Each of these is truly a fuller name for another enigma. The game still refuses it there.
FULLER = {
    ("cortar", "cortar el césped"),
    ("llover", "llover a cántaros"),
    ("souris", "la petite souris"),
}
# In Spanish, the film Jaws is named after the animal.
NAMESAKES = {"es": {"animal.tsv:shark", "film.tsv:jaws"}}


def accepted_texts(language):
    """Every answer and alternative, with its enigma."""
    for file in (ENIGMAS / language).iterdir():
        if file.name.endswith(".tsv"):
            lines = file.read_text("utf-8").splitlines()
            for row in csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                if len(row) > 1 and row[0] != "id" and not row[0].startswith("#"):
                    texts = [row[1], *"".join(row[2:3]).split("|")]
                    yield from ((f"{file.name}:{row[0]}", text) for text in texts if text)


def likely_pairs(texts, language):
    """Judging every pair takes minutes, so this keeps those that any reading makes alike."""
    grammar = grammar_of(language)
    bases = grammar.irregular_plurals | grammar.irregular_verbs
    readings = [
        (place, "".join(bases.get(word) or standard(word, grammar) for word in phrase.counted))
        for place, text in enumerate(texts)
        for answer in read_answer(text, grammar)
        for phrase in (answer, *read_guess(text, answer, grammar)[1:])
    ]
    spellings = [spelling for _, spelling in readings]
    # Likeness goes both ways, so each spelling is compared only with those before it.
    pairs = {
        (place, readings[other][0])
        for n, (place, spelling) in enumerate(readings)
        for *_, other in process.extract(
            spelling, spellings[:n], scorer=fuzz.ratio, score_cutoff=57, limit=None
        )
    }
    return pairs | {pair[::-1] for pair in pairs}


@cache
def main_answers(language):
    return {enigma.answer for enigma in built_in(language).values()}


def wins(answer, guess, language):
    """The judge's own test for a right guess, without the slow telling of close from wrong."""
    grammar = grammar_of(language)
    if guess in main_answers(language):
        return (answer, guess) not in FULLER and is_right(answer, guess, grammar, EVERY_PARDON)
    # An alternative is taken whole, since "cutting the grass" is rightly cutting as well as mowing.
    return any(
        matches(wanted, read_guess(guess, wanted, grammar)[0], grammar, EVERY_PARDON)
        for wanted in read_answer(answer, grammar)
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_answer_is_right_for_another_enigma(language):
    enigmas, texts = zip(*accepted_texts(language), strict=True)
    clashes = [
        f"{texts[guess]!r} ({enigmas[guess]}) wins {texts[answer]!r} ({enigmas[answer]})"
        for answer, guess in sorted(likely_pairs(texts, language))
        if enigmas[answer] != enigmas[guess]
        and {enigmas[answer], enigmas[guess]} != NAMESAKES.get(language)
        and wins(texts[answer], texts[guess], language)
    ]
    assert not clashes, "\n".join(clashes)
