"""Talks to a running server below the level of a page: bare connections, and its metrics."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

from tests.support.phone import PATIENCE, secret_of


def masked(kind, payload):
    """A short frame from a client."""
    return bytes([0x80 | kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def upgrade(code, key="AAAAAAAAAAAAAAAAAAAAAA=="):
    return (
        f"GET /r/{code}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n"
    ).encode()


def half_an_upload(name):
    return (
        f"PUT /packs/a HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {secret_of(name)}\r\n"
        "Content-Length: 100\r\nExpect: 100-continue\r\n\r\n{"
    ).encode()


@asynccontextmanager
async def connection(server, opening=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(opening)
    try:
        async with asyncio.timeout(PATIENCE):
            yield reader, writer
    finally:
        writer.transport.abort()
        with suppress(ConnectionError):
            await writer.wait_closed()


async def reading(phones, metric):
    async with phones.http.get("/metrics") as response:
        found = re.search(rf"^seethrough_{metric} (\S+)$", await response.text(), re.MULTILINE)
    return float(found[1])


async def until_reading(phones, metric, value):
    async with asyncio.timeout(PATIENCE):
        while await reading(phones, metric) != value:  # noqa: ASYNC110 - it can only be polled
            await asyncio.sleep(0.05)
