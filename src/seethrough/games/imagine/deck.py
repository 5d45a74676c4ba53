"""Deals enigma cards, so that a room meets no enigma twice until it has used them all."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from seethrough.content.enigmas import Enigma, built_in
from seethrough.games.imagine.moves import LINES
from seethrough.games.imagine.state import Line
from seethrough.kernel.chance import shuffled
from seethrough.kernel.contract import History


def worded(line: Line, language: str) -> Enigma:
    if isinstance(line, Enigma):
        return line
    return built_in(language).get(line) or built_in()[line]


def deal(
    languages: Iterable[str], history: History, luck: Random
) -> tuple[tuple[Line, ...], History]:
    """A card that all these languages can play. It is short if too few enigmas are unplayed."""
    decks = [built_in(language) for language in set(languages)]
    pool = {id_: e.clue for id_, e in built_in().items() if all(id_ in deck for deck in decks)}
    unplayed = [id_ for id_ in pool if not history.get(id_)]
    if not unplayed:
        last = next(id_ for id_ in reversed(history) if id_ in pool)
        unplayed = [id_ for id_ in pool if id_ != last] or [last]
        history = {id_: played and id_ not in pool for id_, played in history.items()}

    unseen = shuffled((id_ for id_ in unplayed if id_ not in history), luck)
    candidates = set(unplayed)
    pile = [*unseen, *(id_ for id_ in history if id_ in candidates)]
    # The whole pile is searched, because the commonest clues gather at its top.
    card = shuffled(_mixed(pile, pool), luck)
    return card, _with_latest(history, card, played=False)


def _mixed(ids: list[str], clues: dict[str, str]) -> list[str]:
    """Takes one enigma of each clue before a second of any."""
    met: Counter[str] = Counter()
    repeats = {}
    for id_ in ids:
        repeats[id_] = met[clues[id_]]
        met[clues[id_]] += 1
    return sorted(ids, key=repeats.__getitem__)[:LINES]


def use_up(history: History, line: Line) -> History:
    return history if isinstance(line, Enigma) else _with_latest(history, (line,), played=True)


def _with_latest(history: History, ids: tuple[str, ...], *, played: bool) -> History:
    earlier = {id_: was for id_, was in history.items() if id_ not in ids}
    return earlier | dict.fromkeys(ids, played)
