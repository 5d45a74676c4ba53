"""Searches for the guess that takes the judge longest, within the limits of a game.

    python -m benchmarks.slow_guesses [--seed N] [--tries N]

The room has all four languages. Half of the tries are new, and half change the slowest so far.
"""

import argparse
import gc
import json
from random import Random
from time import process_time
from typing import NamedTuple

from benchmarks.judge import forget, in_a_room
from seethrough.i18n import LANGUAGES
from seethrough.packs.limits import MAX_ALSO, MAX_TEXT
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.verdicts import MAX_GUESS, preload

AWKWARD = (
    "a b c d e f g h s x",
    "is it maybe a the creo que es je dirais ich glaube oder",
    "one two twenty hundred mille et une dos ii 7 a1b2c3",
    "and of my / or ( ) , y et und",
    "🦈 🐙 👩‍🚒 🇯🇵 🍎 ﷺ ß é 猫",
    "aaaaaaaaaaaaing conconconcon stststst eeeeeeee",
)
JOINS = (" ", " ", " ", "", "/")
KEPT = 10


class Case(NamedTuple):
    answers: tuple[str, ...]
    guess: str
    language: str
    built_in_id: str | None


def slipped(text: str, luck: Random) -> str:
    letters = list(text)
    for _ in range(luck.randint(1, 1 + len(text) // 5)):
        letters[luck.randrange(len(letters))] = luck.choice("aeionrst  ")
    return "".join(letters)


def new_case(luck: Random) -> Case:
    language = luck.choice(list(LANGUAGES))
    id_, enigma = luck.choice(list(built_in(language).items()))
    everyday = " ".join(each.answer for each in luck.sample(list(built_in(language).values()), 20))
    words = " ".join(luck.sample((*AWKWARD, everyday, everyday, enigma.answer), 2)).split()
    join, length = luck.choice(JOINS), luck.choice((8, 20, 40, MAX_TEXT, MAX_TEXT))
    text = join.join(luck.choices(words, k=MAX_TEXT))[:length]
    answers = tuple(slipped(text, luck) for _ in range(1 + MAX_ALSO))
    return Case(answers, slipped(text, luck)[:MAX_GUESS], language, luck.choice((id_, None, None)))


def changed(case: Case, luck: Random) -> Case:
    answers = tuple(slipped(each, luck) if luck.random() < 0.2 else each for each in case.answers)
    return case._replace(answers=answers, guess=slipped(case.guess, luck))


def millis(case: Case) -> float:
    forget()
    start = process_time()
    in_a_room(*case)
    return (process_time() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="Searches for the judge's slowest input.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=2000)
    options = parser.parse_args()
    for language in LANGUAGES:
        preload(language)
    gc.freeze()
    luck = Random(options.seed)
    slowest: list[tuple[float, Case]] = []
    for turn in range(options.tries):
        case = changed(luck.choice(slowest)[1], luck) if turn % 2 else new_case(luck)
        slowest = sorted([*slowest, (millis(case), case)], key=lambda each: -each[0])[:KEPT]
    # The best of three, so that a busy machine is not taken for a slow input.
    again = [(min(millis(case) for _ in range(3)), case) for _, case in slowest]
    time, case = max(again, key=lambda each: each[0])
    print(json.dumps({"worst_ms": round(time, 1), **case._asdict()}, ensure_ascii=False))


if __name__ == "__main__":
    main()
