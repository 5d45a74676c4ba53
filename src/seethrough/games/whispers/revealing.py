"""The reveal: which chain each screen is shown and how much of it, the likes, and the points."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from seethrough.games.whispers.moves import Like
from seethrough.games.whispers.state import Chain, Over, Revealing, State
from seethrough.kernel.chance import chance, shuffled
from seethrough.kernel.contract import Millis, Refusal, SeatId

CROWD = 8
"""So many players still all watch every chain."""
BEST = 3
FOR_WORDS: Millis = 3500
FOR_A_PICTURE: Millis = 6000
FOR_A_VERDICT: Millis = 5500
FOR_THE_HOST: Millis = 45_000
"""A host who sets the pace and then wanders off holds nobody up for longer."""


def begin(state: State, now: Millis) -> State:
    order = () if len(state.players) > CROWD else _made(state)
    return _show(state, Revealing(order, best=False, place=0, shown=1, until=now), now)


def go_on(state: State, phase: Revealing, now: Millis) -> State:
    chains = [state.stock.chains[index] for index in _on_show(state, phase)]
    if any(phase.shown <= len(chain.links) for chain in chains):
        return _show(state, replace(phase, shown=phase.shown + 1), now)
    return _show(state, replace(phase, place=phase.place + 1, shown=1), now)


def _show(state: State, phase: Revealing, now: Millis) -> State:
    on_show = _on_show(state, phase)
    if not on_show:
        if phase.order or not (best := _best_liked(state)):
            return replace(state, phase=Over())
        return _show(state, Revealing(best, best=True, place=0, shown=1, until=now), now)
    chains = state.stock.chains
    state = pay(state, (index for index in on_show if phase.shown > len(chains[index].links)))
    lasts = max(_time_for(chains[index], phase.shown) for index in on_show)
    until = now + (FOR_THE_HOST if state.settings.pace == "host" else lasts)
    return replace(state, phase=replace(phase, until=until), round=state.round + 1)


def _time_for(chain: Chain, shown: int) -> Millis:
    if shown > len(chain.links):
        return FOR_A_VERDICT
    return FOR_A_PICTURE if chain.links[shown - 1].picture else FOR_WORDS


def _made(state: State) -> tuple[int, ...]:
    made = (index for index, chain in enumerate(state.stock.chains) if chain.links)
    return shuffled(made, chance(state.seed, "reveal"))


def _best_liked(state: State) -> tuple[int, ...]:
    """The favourite comes last."""

    def likes(index: int) -> tuple[int, int]:
        count = sum(map(len, state.likes.get(index, {}).values()))
        return count, len(state.stock.chains[index].links)

    return tuple(sorted(_made(state), key=likes)[-BEST:])


def programme(state: State, phase: Revealing, seat: SeatId | None) -> tuple[int, ...]:
    """The chains for this seat's screen. A player's own come in the order they met them."""
    if phase.order or seat is None:
        return phase.order
    met = ((index, chain) for index, chain in enumerate(state.stock.chains) if seat in chain.met)
    own = sorted((chain.met.index(seat), index) for index, chain in met if seat in chain.hands)
    return tuple(index for _, index in own)


def chain_for(state: State, phase: Revealing, seat: SeatId | None) -> int | None:
    chains = programme(state, phase, seat)
    return chains[phase.place] if phase.place < len(chains) else None


def _on_show(state: State, phase: Revealing) -> list[int]:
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
    return sorted(liked, key=lambda place: (-len(state.fans(*place)), place))[:BEST]


def like(state: State, phase: Revealing, seat: SeatId, move: Like) -> State | Refusal:
    """Only what is on the player's screen can be liked."""
    if (index := chain_for(state, phase, seat)) is None:
        in_sight = (move.chain, move.link) in favourites(state)
    else:
        shown = min(phase.shown, len(state.stock.chains[index].links))
        in_sight = move.chain == index and move.link < shown
    if not in_sight or (link := state.stock.chains[move.chain].links[move.link]).chosen:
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
