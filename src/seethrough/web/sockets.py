"""The only module that knows which WebSocket library is in use."""

import asyncio
import struct
from collections.abc import AsyncIterator

from aiohttp import WSMsgType, web

from seethrough.protocol.messages import MAX_MESSAGE_BYTES

# A reader this far behind is dropped. It reconnects, and one view brings it up to date.
_MAX_BACKLOG_BYTES = 256 * 1024
_LINGER_SECONDS = 1
_TEXT = 0x81
_CLOSE_NORMALLY = b"\x88\x02\x03\xe8"


def _frame(text: bytes) -> bytes:
    """One whole text frame, as RFC 6455 section 5.2 lays it out for a server."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", _TEXT, size) + text
    if size < 1 << 16:
        return struct.pack("!BBH", _TEXT, 126, size) + text
    return struct.pack("!BBQ", _TEXT, 127, size) + text


class Socket:
    """Writes straight to the transport, because aiohttp's own `send` may wait for the reader."""

    __slots__ = ("_closing", "_transport", "response")

    def __init__(self, response: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.response = response
        self._transport = transport
        self._closing = False

    @classmethod
    async def accept(cls, request: web.Request) -> "Socket":
        transport = request.transport
        response = web.WebSocketResponse(
            autoclose=False, compress=False, max_msg_size=MAX_MESSAGE_BYTES
        )
        if transport is None or not response.can_prepare(request):
            raise web.HTTPUpgradeRequired(text="This address takes WebSocket connections only.")
        await response.prepare(request)
        return cls(response, transport)

    async def messages(self) -> AsyncIterator[str | bytes]:
        async for message in self.response:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) and not self._closing:
                yield message.data
        if self._closing:
            # Otherwise aiohttp adds a close frame of its own, and a second one breaks the protocol.
            self._transport.close()

    def send(self, text: bytes) -> None:
        if self._closing or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > _MAX_BACKLOG_BYTES:
            self._transport.abort()
        else:
            self._transport.write(_frame(text))

    def offer(self, text: bytes) -> None:
        if not self._transport.get_write_buffer_size():
            self.send(text)

    def close(self) -> None:
        """Says goodbye, and hangs up soon whether or not the other end answers."""
        if self._closing or self._transport.is_closing():
            return
        self._closing = True
        self._transport.write(_CLOSE_NORMALLY)
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._transport.abort)
