"""Every language says all that English says, and has the same enigmas."""

import json
import re
from collections import Counter, defaultdict

import pytest

from seethrough.i18n import LANGUAGES, catalogue, catalogue_files
from seethrough.judge.spelling import key
from seethrough.kernel.typed_text import checked_text
from seethrough.pictures import DATA
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.verdicts import MAX_GUESS

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# A language with only a text folder, or only an enigma folder, must fail too.
LANGUAGES = sorted(
    {*LANGUAGES, *(each.name for each in (DATA / "enigmas").iterdir() if each.is_dir())}
)

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def keys(language):
    """Each message's key with its file, as often as it is written."""
    return Counter(
        (file.name, name)
        for file in catalogue_files(language)
        for name, _ in json.loads(file.read_text("utf-8"), object_pairs_hook=list)
        if not name.startswith("grammar.")
    )


def messages(language):
    """Each key that English has too, with the English message and the translation."""
    ours = catalogue(language)
    return [(name, said, ours[name]) for name, said in catalogue("en").items() if name in ours]


def forms(message):
    return message if isinstance(message, dict) else {"other": message}


def blanks(text):
    """Stray braces count, since the page would show them."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def rows(language):
    return [
        (file.name, *line.split("\t"))
        for file in sorted((DATA / "enigmas" / language).glob("*.tsv"))
        for line in file.read_text("utf-8").splitlines()
    ]


def assert_same_once_each(ours, english):
    assert not (missing := sorted(english.keys() - ours.keys())), f"Missing: {missing}"
    assert not (stray := sorted(ours.keys() - english.keys())), f"Not in English: {stray}"
    names = Counter(name for _, name in ours.elements())
    assert not (twice := [name for name, n in names.items() if n > 1]), f"Repeated: {twice}"


def test_no_key_is_missing_stray_or_repeated(language):
    assert_same_once_each(keys(language), keys("en"))


def test_no_message_is_empty(language):
    assert [
        name
        for name, message in catalogue(language).items()
        if not all(map(str.strip, forms(message).values()))
    ] == []


def test_every_message_keeps_its_blanks(language):
    assert [
        (name, text)
        for name, english, message in messages(language)
        for form, text in forms(message).items()
        if blanks(text) != blanks(forms(english).get(form, forms(english)["other"]))
    ] == []


def test_every_plural_has_its_forms(language):
    assert [
        name
        for name, english, message in messages(language)
        if not forms(english).keys() <= forms(message).keys() <= PLURAL_FORMS
    ] == []


def test_every_rule_of_grammar_has_its_parts(language):
    assert [
        name
        for name, rule in catalogue(language).items()
        if name.startswith("grammar.") and forms(rule).keys() != {"before", "value", "write"}
    ] == []


def test_the_language_has_a_name_of_its_own(language):
    names = [catalogue(each).get("language.name") for each in LANGUAGES]
    assert names.count(catalogue(language)["language.name"]) == 1


def test_no_enigma_id_is_missing_stray_or_repeated(language):
    assert_same_once_each(*(Counter(row[:2] for row in rows(each)) for each in (language, "en")))


def test_only_a_saying_may_have_no_answer(language):
    empty = [row[:2] for row in rows(language) if not "".join(row[2:3]).strip()]
    assert [(file, id_) for file, id_ in empty if file != "saying.tsv"] == []


def test_no_row_has_words_that_the_deck_would_drop(language):
    assert [
        row for row in rows(language) if any(row[4:]) or (any(row[3:]) and not row[2].strip())
    ] == []


def test_no_two_enigmas_share_an_answer(language):
    owners = defaultdict(set)
    for id_, enigma in built_in(language).items():
        for text in (enigma.answer, *enigma.also):
            owners[key(text, language)].add(id_)
    # In Spanish, the film Jaws is named after the animal, and the word must win both.
    namesakes = {"tiburon": {"jaws", "shark"}} if language == "es" else {}
    assert {text: ids for text, ids in owners.items() if len(ids) > 1} == namesakes


def test_every_answer_can_be_typed(language):
    texts = [text for each in built_in(language).values() for text in (each.answer, *each.also)]
    assert [t for t in texts if not isinstance(checked_text(t, "guess", MAX_GUESS), str)] == []
