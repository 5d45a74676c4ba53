"""The reveal: which chain each screen is shown and how much of it, the likes, and the points."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from seethrough.games.whispers.moves import Like
from seethrough.games.whispers.state import MOST_STEPS, Chain, Over, Part, Revealing, State
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, Refusal, SeatId

CROWD = 8
"""So many players still all watch every chain."""
FINALE = 2
"""So many of a crowd's chains are shown to all. Most of it has no picture in them."""
FAVOURITES = 3
# A link stays on the screen beside the next one, so it is seen for two of these times.
FOR_WORDS: Millis = 2000
FOR_A_LETTER: Millis = 80
"""Long words get this in place of `FOR_WORDS`."""
FOR_A_PICTURE: Millis = 3000
FOR_A_VERDICT: Millis = 4500
FOR_A_GLANCE: Millis = 8000
FOR_THE_HOST: Millis = 45_000
"""A host who sets the pace and then wanders off holds everybody up for so long, once."""
_WHOLE = MOST_STEPS + 2
"""The words that began a chain, its steps and its verdict."""


def begin(state: State, now: Millis) -> State:
    if len(state.players) > CROWD:
        return _show(state, Revealing("named", now, shown=_WHOLE), now)
    return _show(state, Revealing("all", now, _made(state)), now)


def go_on(state: State, phase: Revealing, now: Millis) -> State:
    chains = [state.stock.chains[index] for index in on_show(state, phase)]
    if any(phase.shown <= len(chain.links) for chain in chains):
        return _show(state, replace(phase, shown=phase.shown + 1), now)
    shown = _WHOLE if phase.part == "named" else 1
    return _show(state, replace(phase, place=phase.place + 1, shown=shown), now)


def _show(state: State, phase: Revealing, now: Millis) -> State:
    showing = on_show(state, phase)
    if not showing:
        match phase.part:
            case "named":
                return _show(state, Revealing("built", now), now)
            case "built":
                return _show(state, Revealing("best", now, _best_liked(state)), now)
            case _:
                return replace(state, phase=Over())
    chains = state.stock.chains
    state = pay(state, (index for index in showing if phase.shown > len(chains[index].links)))
    lasts = max(_time_for(chains[index], phase) for index in showing)
    hosted = state.settings.pace == "host" and not state.unattended
    until = now + (FOR_THE_HOST if hosted else lasts)
    return replace(state, phase=replace(phase, until=until), round=state.round + 1)


def _time_for(chain: Chain, phase: Revealing) -> Millis:
    if phase.shown > len(chain.links):
        return FOR_A_GLANCE if phase.part == "named" else FOR_A_VERDICT
    words = chain.links[phase.shown - 1].words
    return max(FOR_WORDS, FOR_A_LETTER * len(words.text)) if words else FOR_A_PICTURE


def _made(state: State) -> tuple[int, ...]:
    """Round the ring from anywhere. Its builders are spread evenly, so their pictures are too."""
    made = [index for index, chain in enumerate(state.stock.chains) if chain.links]
    first = chance(state.seed, "reveal").randrange(len(made) or 1)
    return tuple(reversed(made[first:] + made[:first]))


def _best_liked(state: State) -> tuple[int, ...]:
    """The favourite comes last."""

    def likes(index: int) -> tuple[int, int]:
        count = sum(map(len, state.likes.get(index, {}).values()))
        return count, len(state.stock.chains[index].links)

    return tuple(sorted(_made(state), key=likes)[-FINALE:])


def _own(state: State, seat: SeatId | None, part: Part) -> tuple[int, ...]:
    """The chains in which a player built a picture, or only named one, as they met them."""
    own = (
        (chain.met.index(seat), index)
        for index, chain in enumerate(state.stock.chains)
        if seat in chain.hands
        and any(link.seat == seat and link.picture for link in chain.links) == (part == "built")
    )
    return tuple(index for _, index in sorted(own))


def progress(state: State, phase: Revealing, seat: SeatId | None) -> tuple[int, int]:
    """Which chain this seat has come to, from 1, and of how many. Its own count as one lot."""
    if phase.order:
        return phase.place + 1, len(phase.order)
    named, built = len(_own(state, seat, "named")), len(_own(state, seat, "built"))
    return phase.place + 1 + (named if phase.part == "built" else 0), named + built


def chain_for(state: State, phase: Revealing, seat: SeatId | None) -> int | None:
    chains = phase.order if phase.part in ("all", "best") else _own(state, seat, phase.part)
    return chains[phase.place] if phase.place < len(chains) else None


def on_show(state: State, phase: Revealing) -> list[int]:
    shown = {chain_for(state, phase, player.seat) for player in state.players}
    return sorted(index for index in shown if index is not None)


def favourites(state: State) -> list[tuple[int, int]]:
    """The best liked pictures so far, by chain and link, for a screen that has no chain to show."""
    liked = [
        (chain, link)
        for chain, links in state.likes.items()
        for link, fans in links.items()
        if fans and state.stock.chains[chain].links[link].picture
    ]
    return sorted(liked, key=lambda place: (-len(state.fans(*place)), place))[:FAVOURITES]


def _has_seen(state: State, phase: Revealing, seat: SeatId, chain: int, link: int) -> bool:
    chains, current = state.stock.chains, chain_for(state, phase, seat)
    if chain >= len(chains) or link >= len(chains[chain].links):
        return False
    named, built = _own(state, seat, "named"), _own(state, seat, "built")
    earlier: dict[Part, tuple[int, ...]] = {
        "all": phase.order[: phase.place],
        "named": named[: phase.place],
        "built": (*named, *built[: phase.place]),
        "best": (*named, *built, *phase.order[: phase.place]),
    }
    if chain in earlier[phase.part] or (chain == current and link < phase.shown):
        return True
    # The favourites change with every like, so any picture that has had one may have been there.
    shown_favourites = current is None or phase.part in ("built", "best")
    liked = link in state.likes.get(chain, {}) and bool(chains[chain].links[link].picture)
    return shown_favourites and liked


def like(state: State, phase: Revealing, seat: SeatId, move: Like) -> State | Refusal:
    """A like is not made late by the reveal moving on."""
    seen = _has_seen(state, phase, seat, move.chain, move.link)
    if not seen or (link := state.stock.chains[move.chain].links[move.link]).chosen:
        return Refusal("not_now")
    if link.seat == seat:
        return Refusal("own_step")
    before = state.fans(move.chain, move.link)
    fans = tuple(sorted({*before, seat} if move.on else {*before} - {seat}))
    likes = state.likes | {move.chain: state.likes.get(move.chain, {}) | {move.link: fans}}
    return scored(replace(state, likes=likes), {link.seat: len(fans) - len(before)})


def pay(state: State, indexes: Iterable[int]) -> State:
    """A chain is paid for only with its verdict, or the scores would give that away."""
    due = tuple(index for index in indexes if index not in state.judged)
    chains = (state.stock.chains[index] for index in due)
    won = Counter(seat for chain in chains if chain.outcome == "survived" for seat in chain.hands)
    return scored(replace(state, judged=(*state.judged, *due)), won)


def scored(state: State, gains: dict[SeatId, int]) -> State:
    points = Counter(state.points)
    for seat, gain in gains.items():
        points[state.heirs.get(seat, seat)] += gain
    return replace(state, points=dict(points))
