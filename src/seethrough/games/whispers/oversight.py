"""What a teacher sees of Whispers, and can do to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from seethrough.games.whispers import passing, revealing, words
from seethrough.games.whispers.state import Link, Revealing, State, Task, Working
from seethrough.kernel.contract import Millis, Refusal, SeatId, Step
from seethrough.pictures.oversight import Desk, Oversight, Said


def _desks(state: State, language: str) -> Iterator[Desk]:
    match phase := state.phase:
        case Working():
            for player, task in passing.workers(state, phase):
                yield _at_work(state, phase, player.seat, task, language)
        case Revealing():
            liked = (chain for chain, _ in revealing.favourites(state))
            for chain in sorted({*revealing.on_show(state, phase), *liked}):
                yield from _pictures(state, chain, state.stock.chains[chain].links, language)


def _at_work(state: State, phase: Working, seat: SeatId, task: Task, language: str) -> Desk:
    links = state.stock.chains[task.chain].links
    links += (Link(seat, task.words, slip=task.slip),) if task.words else ()
    bare = Desk(stage="choosing", maker=seat, work=task.chain, round=state.round)
    if not phase.building:
        *_, named = bare, *_pictures(state, task.chain, links, language)
        done = (seat,) if task.done_at is not None else ()
        return replace(named, stage="guessing", since=phase.since, guessers=(seat,), solvers=done)
    source = next((link for link in reversed(links) if link.words), None)
    if source is None or source.words is None:
        return replace(bare, since=task.moved_at)
    return replace(
        bare,
        stage="building" if task.done_at is None else "built",
        since=task.moved_at,
        picture=task.picture,
        answer=words.read_in(source.words, language),
        meaning=source.words.meaning,
        said=_typed(source),
    )


def _pictures(state: State, chain: int, links: tuple[Link, ...], language: str) -> Iterator[Desk]:
    """Each picture of a chain, with the words that it was built from and those that name it."""
    asked = None
    for index, link in enumerate(links):
        if link.words:
            asked = link.words
        elif asked:
            own = _typed(links[index - 1]) if links[index - 1].chosen else ()
            yield Desk(
                stage="over",
                maker=link.seat,
                work=chain,
                round=state.round,
                picture=link.picture,
                answer=words.read_in(asked, language),
                meaning=asked.meaning,
                said=own + _typed(*links[index + 1 : index + 2]),
            )


def _typed(*links: Link) -> tuple[Said, ...]:
    return tuple(
        Said(k.seat, k.words.text, close=bool(k.slip), slip=k.slip)
        for k in links
        if k.words and not k.words.dealt
    )


def _add_time(state: State, by: Millis) -> Step[State] | Refusal:
    if not isinstance(phase := state.phase, Working):
        return Refusal("no_clock")
    return Step(replace(state, phase=replace(phase, until=phase.until + by)))


OVERSIGHT = Oversight(_desks, _add_time)
