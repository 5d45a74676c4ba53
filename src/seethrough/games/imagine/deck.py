"""Deals enigma cards, so that a room meets no enigma twice until it has used them all."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from random import Random

from msgspec.structs import replace

from seethrough.games.imagine.moves import LINES
from seethrough.games.imagine.state import Deck, Line, State
from seethrough.kernel.chance import shuffled
from seethrough.kernel.contract import Memory, remembered
from seethrough.pictures.enigmas import Enigma, PackInPlay, built_in
from seethrough.pictures.scenes import scenes

# A deck is saved with each card dealt, so it holds no more of a pack than a long game could play.
_SAMPLE = 200


def worded(line: Line, language: str) -> Enigma:
    if isinstance(line, Enigma):
        return line
    return built_in(language).get(line) or built_in()[line]


def _id(line: Line) -> str:
    return line if isinstance(line, str) else f"+{sha256(line.answer.encode()).hexdigest()[:10]}"


def gather(pack: PackInPlay | None, memory: Memory, luck: Random) -> Deck:
    """A deck for one game, with only the part of the room's memory that is about it."""
    lines = _sample(pack.enigmas, memory, luck) if pack else ()
    ids = {*built_in(), *map(_id, lines)}
    known = {id_: played for id_, played in memory.items() if id_ in ids}
    return Deck(lines, pack_only=bool(pack and lines and not pack.mixed), memory=known)


def _sample(pack: tuple[Enigma, ...], memory: Memory, luck: Random) -> tuple[Enigma, ...]:
    """Those that the room has not seen, then those not played, then those played longest ago."""
    wear = {id_: (played, age) for age, (id_, played) in enumerate(memory.items())}
    # So many are sure to include a whole sample of unseen ones, and the rest need no look.
    drawn = luck.sample(pack, min(len(pack), _SAMPLE + len(memory)))
    fresh_first = sorted(drawn, key=lambda line: wear.get(_id(line), (False, -1)))
    return tuple(fresh_first[:_SAMPLE])


def deal(state: State, luck: Random) -> tuple[tuple[Line, ...], Deck]:
    """A card that every player's language has. It is short if too few enigmas are unplayed."""
    pool = {_id(line): line for line in _playable(state)}
    memory = state.deck.memory
    unplayed = [id_ for id_ in pool if not memory.get(id_)]
    if not unplayed:
        last = next(id_ for id_ in reversed(memory) if id_ in pool)
        unplayed = [id_ for id_ in pool if id_ != last] or [last]
        memory = {id_: played and id_ not in pool for id_, played in memory.items()}

    unseen = shuffled((id_ for id_ in unplayed if id_ not in memory), luck)
    candidates = set(unplayed)
    # The whole pile is searched, because the commonest clues gather at its top.
    pile = _mixed(pool[id_] for id_ in (*unseen, *(id_ for id_ in memory if id_ in candidates)))
    # A small pack would be lost among hundreds, so it has half of each card while it lasts.
    brought: list[Line] = [line for line in pile if isinstance(line, Enigma)]
    brought = brought[: LINES // 2]
    card = shuffled([*brought, *(line for line in pile if line not in brought)][:LINES], luck)
    return card, replace(state.deck, memory=_with_latest(memory, card, played=False))


def _playable(state: State) -> tuple[Line, ...]:
    decks = [built_in(language) for language in {player.language for player in state.players}]
    ids = [id_ for id_ in built_in() if all(id_ in deck for deck in decks)]
    if state.is_bot(state.giver):
        return tuple(id_ for id_ in ids if id_ in scenes())
    return state.deck.pack if state.deck.pack_only else (*state.deck.pack, *ids)


def _mixed(lines: Iterable[Line]) -> list[Line]:
    """Takes one enigma of each clue before a second of any."""
    met: Counter[str] = Counter()
    repeats = {}
    for line in lines:
        clue = worded(line, "en").clue
        repeats[line] = met[clue]
        met[clue] += 1
    return sorted(repeats, key=repeats.__getitem__)


def use_up(state: State, line: Line) -> Deck:
    if state.settings.own_enigmas and isinstance(line, Enigma):
        return state.deck
    return replace(state.deck, memory=_with_latest(state.deck.memory, (line,), played=True))


def _with_latest(memory: Memory, lines: tuple[Line, ...], *, played: bool) -> Memory:
    return remembered(memory, dict.fromkeys(map(_id, lines), played))
