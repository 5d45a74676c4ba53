"""Merges the published lists of rude words with `words.toml`, into the file that the filter reads.

The lists come from npm, with the page's libraries. What takes a dictionary to decide is decided
here, so that the server needs none to filter.
"""

import gzip
import json
import re
import tomllib
import unicodedata
from importlib.resources import files
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = ROOT / "client" / "node_modules"
PACKAGE = ROOT / "src" / "seethrough" / "word_filter"
ENIGMAS = ROOT / "src" / "seethrough" / "pictures" / "data" / "enigmas"
BUILT = PACKAGE / "lists"

CUSS_FILES = {"en": "index.js", "es": "es.js", "fr": "fr.js"}
COMMON_WORDS = 4000

_SURE_CUSS = re.compile(r"^  '?([^\W\d]{5,})'?: 2,?$", re.MULTILINE)
_ACCENT = re.compile("[\u0300-\u036f]")
_REPEAT = re.compile(r"(.)\1+")


def _dictionary(language: str) -> list[str]:
    """The commonest words come first."""
    packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
    counts = json.loads(gzip.decompress(packed))
    return [word.casefold() for word in sorted(counts, key=counts.get, reverse=True)]


def _entries(text: str) -> list[str]:
    return [" ".join(entry.split()).casefold() for entry in text.split(",")]


def _plain(text: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", text))


def _outlines(words: list[str]) -> list[str]:
    """What is left of each without its accents and double letters."""
    return _REPEAT.sub(r"\1", _plain("\n".join(words))).split("\n")


def _plurals(entry: str, language: str) -> list[str]:
    if "*" in entry or len(entry) < 3:
        return []
    if language == "es":
        return [entry + "s" if entry[-1] in "aeo" else _plain(entry) + "es"]
    if language == "de":
        return [entry + "n"] if entry.endswith(("e", "er", "el")) else []
    if language == "en" and entry.endswith(("s", "x", "ch")):
        return [entry + "es"]
    return [] if entry.endswith("s") else [entry + "s"]


def _slang(language: str, known: set[str]) -> list[str]:
    """Those that no dictionary has, since cuss lists whatever can be meant rudely, even "leche"."""
    if language not in CUSS_FILES:
        return []
    listed = _SURE_CUSS.findall((MODULES / "cuss" / CUSS_FILES[language]).read_text("utf-8"))
    return [word for word in map(str.casefold, listed) if known.isdisjoint(_headwords(word))]


def _headwords(word: str) -> list[str]:
    """The Spanish dictionary has no plurals or feminines."""
    singular = word.removesuffix("s")
    return [word, singular, word.removesuffix("es"), re.sub("a$", "o", singular)]


def _rude(language: str, own: dict[str, str], known: set[str]) -> dict[str, tuple[str, bool]]:
    """Each entry's mildest level, and whether it is slang that only cuss lists."""
    listed = json.loads((MODULES / "naughty-words" / f"{language}.json").read_text("utf-8"))
    # Its Spanish and French are largely quaint insults.
    slang_level = "moderate" if language == "en" else "strict"
    rude = dict.fromkeys(_slang(language, known), (slang_level, True))
    for level, entries in (
        ("moderate", [entry.casefold() for entry in listed]),
        ("moderate", _entries(own["moderate"])),
        ("strict", _entries(own["strict"])),
    ):
        for entry in entries:
            rude |= dict.fromkeys([entry, *_plurals(entry, language)], (level, False))
    for entry in _entries(own["harmless"]):
        for form in (entry, *_plurals(entry, language)):
            rude.pop(form, None)
    return rude


def _answers_holding(listed: set[str]) -> list[str]:
    """Built-in answers pass in a room of any language, as "café con leche" must in a French one."""
    rows = [
        row
        for file in sorted(ENIGMAS.glob("*/*.tsv"))
        for row in file.read_text("utf-8").splitlines()
    ]
    answers = (answer.lower() for row in rows for answer in re.split(r"[\t|]", row)[1:])
    return [answer for answer in answers if not listed.isdisjoint(re.findall(r"\w+", answer))]


def build_word_lists() -> None:
    own = tomllib.loads((PACKAGE / "words.toml").read_text("utf-8"))
    dictionaries = {language: _dictionary(language) for language in own}
    known = set().union(*dictionaries.values())
    rude = {language: _rude(language, own[language], known) for language in own}
    listed = {entry.strip("*") for entries in rude.values() for entry in entries}
    stems = tuple(e.strip("*") for entries in rude.values() for e in entries if e.endswith("*"))
    outlines = set(_outlines(list(listed)))
    words = sorted(known - listed)
    # "Cono" is no way to write "coño", nor "rapper" to write "raper".
    alike = [w for w, outline in zip(words, _outlines(words), strict=True) if outline in outlines]
    alike = [word for word in alike if not _plain(word).startswith(stems)]
    lists = {
        "languages": {
            language: {
                "rude": rude[language],
                "everyday": [
                    form
                    for entry in _entries(own[language]["everyday"])
                    for form in (entry, entry + "s")
                ],
                "common": " ".join(dictionaries[language][:COMMON_WORDS]),
            }
            for language in own
        },
        "innocent": [
            *alike,
            *_answers_holding(listed),
            *(entry for section in own.values() for entry in _entries(section["innocent"])),
        ],
    }
    BUILT.mkdir(exist_ok=True)
    (BUILT / "licences.txt").write_text(_licences(), "utf-8")
    (BUILT / "words.json").write_text(json.dumps(lists, ensure_ascii=False), "utf-8")


def _licences() -> str:
    notices = (MODULES / "naughty-words" / "LICENSE", MODULES / "cuss" / "license")
    return "\n\n".join(f"== {n.parent.name} ==\n\n{n.read_text('utf-8')}" for n in notices)


if __name__ == "__main__":
    build_word_lists()
