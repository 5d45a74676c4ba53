"""What the server needs from a database.

A server claims a room before it runs it, which raises the room's epoch. Every save names the
epoch and the sequence number that it expects, so a former owner can write nothing.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct


class Lease(Struct, frozen=True):
    """The right to write the next version of a room."""

    code: str
    epoch: int
    sequence: int


class Record(Struct, frozen=True):
    """A room as it is stored."""

    format: int
    body: str


class PackLabel(Struct, frozen=True):
    id: str
    name: str
    size: int


class StoreError(Exception):
    """The database cannot be used. The message says why, and what to do."""


class LeaseLostError(Exception):
    """Someone else has claimed the room, or it is gone."""


class Store(Protocol):
    shared: bool
    """Whether other servers may be using it too."""

    async def create(self, code: str, record: Record) -> bool:
        """Stores a new room. False if the code is taken."""

    async def claim(self, code: str) -> tuple[Lease, Record] | None:
        """Takes a room over from whoever had it. None if there is no such room."""

    async def save(
        self, lease: Lease, record: Record, keepsakes: Mapping[str, str | None] | None = None
    ) -> Lease:
        """Returns once the record, and any keepsakes by name, are on disk together.

        None in place of a keepsake removes those whose names match, as in `keepsakes`.
        """

    async def keepsakes(self, code: str, pattern: str) -> list[str]:
        """A room's keepsakes in the order of their names. `%` in the pattern matches anything."""

    async def delete(self, lease: Lease) -> None:
        """Removes a room and its keepsakes."""

    async def epochs(self, codes: Sequence[str]) -> dict[str, int]:
        """Who owns each of these rooms now."""

    async def keep_for_ever(self, code: str) -> None:
        """Spares a damaged room from expiry."""

    async def expire(self, room_seconds: int, pack_seconds: int) -> None:
        """Removes the rooms and the packs that nobody has used for so long."""

    async def check(self) -> None:
        """Raises `StoreError` unless the database answers."""

    async def put_pack(self, owner: str, label: PackLabel, body: str) -> None: ...

    async def pack_labels(self, owner: str) -> list[PackLabel]: ...

    async def pack(self, owner: str, id_: str) -> str | None:
        """A pack's body. Asking for it counts as using it."""

    async def delete_pack(self, owner: str, id_: str) -> None: ...

    async def close(self) -> None: ...
