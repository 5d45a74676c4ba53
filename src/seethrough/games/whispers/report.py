"""Who built and who named each of Whispers' pictures, for the report."""

from collections.abc import Iterator
from typing import Literal

from seethrough.games.whispers.records import ChainRecord
from seethrough.games.whispers.state import Link, Outcome, Words
from seethrough.games.whispers.words import read_in
from seethrough.kernel.records import TURN
from seethrough.pictures.album import Bodies
from seethrough.pictures.dealing import worded
from seethrough.pictures.enigmas import Enigma
from seethrough.pictures.report import Answer, Row, Word

_VERDICTS: dict[Outcome, Literal["right", "close", "wrong"]] = {
    "survived": "right",
    "close": "close",
}


def rows(bodies: Bodies, language: str) -> Iterator[Row]:
    for chain in bodies[TURN]:
        yield from _of_chain(chain, language)


def _of_chain(chain: ChainRecord, language: str) -> Iterator[Row]:
    """Words that name a picture rightly stand for its own, however they are spelt."""
    round_, to_build, on_show = chain.number + 1, None, None
    for index, link in enumerate(chain.links):
        if link.picture and to_build:
            on_show = to_build
            named = chain.links[index + 1 : index + 2]
            solved = any(each.match == "survived" for each in named)
            yield Row(round_, link.seat, on_show, "got_across" if solved else "built")
        elif link.words and on_show and link.match:
            yield _naming(round_, link, link.words, link.match, on_show)
            drifted = Word(Enigma(read_in(link.words, language), ""), link.seat, passed_on=True)
            to_build = on_show if link.match == "survived" else drifted
        elif link.words:
            to_build = _first(chain, link, link.words, language)
        for blank in chain.blanks:
            if on_show and blank.after_link == index:
                yield Row(round_, blank.seat, on_show, "cut_short" if blank.cut_short else "missed")


def _first(chain: ChainRecord, link: Link, words: Words, language: str) -> Word:
    if words.dealt and chain.first is not None:
        return Word(worded(chain.first, language))
    enigma = Enigma(read_in(words, language), "", meaning=words.meaning)
    return Word(enigma, author=None if words.dealt else link.seat)


def _naming(round_: int, link: Link, said: Words, match: Outcome, word: Word) -> Row:
    answers = (Answer(said.text, _VERDICTS.get(match, "wrong")),)
    if match == "survived":
        return Row(round_, link.seat, word, "got", link.after, answers)
    return Row(round_, link.seat, word, "missed", answers=answers)
