"""What a game of Whispers leaves behind: each chain, with its likes."""

from msgspec import Struct

from seethrough.games.whispers.state import Blank, Link, Outcome, State
from seethrough.kernel.contract import Record, SeatId
from seethrough.kernel.records import TURN
from seethrough.pictures.dealing import Line


class ChainRecord(Struct, frozen=True):
    number: int
    links: tuple[Link, ...]
    likes: tuple[tuple[SeatId, ...], ...]
    """Who liked each link."""
    outcome: Outcome
    first: Line | None = None
    """What its first picture was built from."""
    blanks: tuple[Blank, ...] = ()


TYPES = {TURN: ChainRecord}


def written(state: State, index: int) -> ChainRecord:
    chain = state.stock.chains[index]
    likes = tuple(state.fans(index, link) for link in range(len(chain.links)))
    return ChainRecord(index, chain.links, likes, chain.outcome, chain.first, chain.blanks)


def of_game(state: State) -> tuple[Record, ...]:
    """Written when the game ends, since a chain gathers likes until then."""
    made = (index for index, chain in enumerate(state.stock.chains) if chain.links)
    return tuple(Record(TURN, index + 1, written(state, index)) for index in made)
