"""How often the word filter misses a rude word or stops an innocent one, and how fast it is.

    python -m benchmarks.filter --rude en=FILE ... --innocent en=FILE ... [--half tuning]

Each file has a word or phrase a line. Faker's given names are always tried too. A line belongs to
one of two halves by its digest. Look only at the tuning half when changing the filter.
"""

import argparse
import json
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from time import process_time

from benchmarks.timing import percentile
from seethrough.word_filter import WordFilter, preload
from seethrough.word_filter.letters import letters, tidy

LEVELS = ("moderate", "strict")
LOCALES = {
    "en": ("en_US", "en_GB", "en_IE", "en_IN"),
    "es": ("es_ES", "es_MX"),
    "fr": ("fr_FR", "fr_CA"),
    "de": ("de_DE", "de_AT"),
}
DISGUISES = {
    "spaced": " ".join,
    "repeated": lambda word: word[:2] + word[1] * 2 + word[2:],
    "digits": lambda word: word.translate(str.maketrans("aeio", "4310")),
    "look-alikes": lambda word: word.translate(
        str.maketrans("aeopc", "\u0430\u0435\u043e\u0440\u0441")
    ),
}
AWKWARD = ("a" * 80, "1" * 80, "s*" * 40, "b***" * 20, "s h " * 20, "c1!l|" * 16, "ass" * 26)


def half_of(line: str) -> str:
    """By its opening, so that the forms of one word are not on both sides."""
    opening = "".join(letters(character)[:1] for character in tidy(line))[:5]
    return "tuning" if sha256(opening.encode()).digest()[0] % 2 else "held-out"


def _given_names(language: str) -> list[str]:
    people = (import_module(f"faker.providers.person.{locale}") for locale in LOCALES[language])
    return [name for module in people for name in module.Provider.first_names]


def _lines(argument: str) -> tuple[str, list[str]]:
    language, _, path = argument.partition("=")
    if language not in LOCALES or not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"Give a language and a file, as in en=FILE: {argument}")
    return language, Path(path).read_text(encoding="utf-8").splitlines()


def _errors(kind: str, language: str, lines: list[str], *, show: bool) -> dict[str, object]:
    filters = [WordFilter(level, (language,)) for level in LEVELS]
    wrong: dict[str, list[str]] = {level: [] for level in LEVELS}
    for line in lines:
        for each in filters:
            if each.is_rude(line) != (kind not in ("dictionary", "names")):
                wrong[each.level].append(line)
    rates = (f"{level} {len(w)} ({len(w) / len(lines):.2%})" for level, w in wrong.items())
    print(f"{kind:12} {language} of {len(lines):6}:", ", ".join(rates))
    if show:
        print("   ", ", ".join(wrong["strict"]))
    return {"kind": kind, "language": language, "lines": len(lines)} | {
        level: len(missed) for level, missed in wrong.items()
    }


def _microseconds(lines: list[str]) -> list[float]:
    """Each line is new to the filter's cache."""
    strict, costs = WordFilter("strict"), []
    for line in lines:
        began = process_time()
        strict.is_rude(f"{line}.")
        costs.append((process_time() - began) * 1e6)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rude", type=_lines, nargs="*", default=[])
    parser.add_argument("--innocent", type=_lines, nargs="*", default=[])
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--show", action="store_true", help="print what strict gets wrong")
    options = parser.parse_args()
    began = process_time()
    preload()
    load_ms = round((process_time() - began) * 1000)

    def half(lines: list[str]) -> list[str]:
        return sorted(
            {line for line in map(str.strip, lines) if half_of(line) == options.half} - {""}
        )

    trials = [("rude", language, half(lines)) for language, lines in options.rude]
    for _, language, lines in list(trials):
        caught = [w for w in lines if len(w) > 2 and WordFilter("moderate", (language,)).is_rude(w)]
        trials += [(kind, language, list(map(hide, caught))) for kind, hide in DISGUISES.items()]
    trials += [("dictionary", language, half(lines)) for language, lines in options.innocent]
    trials += [("names", language, half(_given_names(language))) for language in LOCALES]
    errors = [_errors(*trial, show=options.show) for trial in trials if trial[2]]
    names = _given_names("en")
    costs = _microseconds([" ".join(names[n : n + 5]) for n in range(len(names))])
    speed = {
        "load_ms": load_ms,
        "five_words_us": round(percentile(costs, 50)),
        "five_words_p99_us": round(percentile(costs, 99)),
        "awkward_us": round(max(_microseconds(list(AWKWARD)))),
    }
    print(json.dumps({"half": options.half, "errors": errors} | speed))


if __name__ == "__main__":
    main()
