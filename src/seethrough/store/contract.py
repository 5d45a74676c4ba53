"""What the server needs from a database.

A server claims a room before it runs it, which raises the room's epoch. Every save names the
epoch and the sequence number that it expects, so a former owner can write nothing.
"""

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


class StoreError(Exception):
    """The database cannot be used. The message says why, and what to do."""


class LeaseLostError(Exception):
    """Someone else has claimed the room, or it is gone."""


class Store(Protocol):
    async def create(self, code: str, record: Record) -> bool:
        """Stores a new room. False if the code is taken."""

    async def claim(self, code: str) -> tuple[Lease, Record] | None:
        """Takes a room over from whoever had it. None if there is no such room."""

    async def save(self, lease: Lease, record: Record) -> Lease:
        """Returns once the record is on disk."""

    async def close(self) -> None: ...
