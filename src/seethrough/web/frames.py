"""WebSocket frames, as RFC 6455 section 5 lays them out for a server without extensions."""

import struct

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
NORMAL, PROTOCOL_ERROR, POLICY, TOO_BIG = 1000, 1002, 1008, 1009

_CONTINUATION = 0
_FINAL, _RESERVED, _MASKED = 0x80, 0x70, 0x80
_MAX_CONTROL = 125
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class BadFrameError(Exception):
    """The argument is the code to close with."""


def frame(payload: bytes, kind: int = TEXT) -> bytes:
    size = len(payload)
    if size < 126:
        return _SHORT(_FINAL | kind, size) + payload
    if size < 1 << 16:
        return _MEDIUM(_FINAL | kind, 126, size) + payload
    return _LONG(_FINAL | kind, 127, size) + payload


class Reader:
    """Never holds much more than one message of the largest size allowed."""

    __slots__ = ("_begun", "_limit", "_rest")

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._rest = b""
        self._begun: tuple[int, bytes] | None = None

    def read(self, data: bytes) -> list[tuple[int, bytes]]:
        """The kind and payload of each message that this data completes."""
        if self._rest:
            data = self._rest + data
        messages = []
        start, available = 0, len(data)
        while start + 2 <= available:
            head, size, mask = data[start], data[start + 1] ^ _MASKED, start + 2
            if head & _RESERVED or size & _MASKED:
                raise BadFrameError(PROTOCOL_ERROR)
            if size >= 126:
                mask += 2 if size == 126 else 8
                if mask > available:
                    break
                size = int.from_bytes(data[start + 2 : mask])
            if size > self._limit:
                raise BadFrameError(TOO_BIG)
            end = mask + 4 + size
            if end > available:
                break
            key = (data[mask : mask + 4] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[mask + 4 : end]) ^ int.from_bytes(key)).to_bytes(size)
            start = end
            if head == _FINAL | TEXT and self._begun is None:
                messages.append((TEXT, payload))
            elif message := self._unusual(head & 0x0F, payload, final=bool(head & _FINAL)):
                messages.append(message)
        self._rest = data[start:]
        return messages

    def _unusual(self, kind: int, payload: bytes, *, final: bool) -> tuple[int, bytes] | None:
        if kind in (CLOSE, PING, PONG) and final and len(payload) <= _MAX_CONTROL:
            return kind, payload
        if kind == _CONTINUATION and self._begun:
            kind, payload = self._begun[0], self._begun[1] + payload
        elif kind not in (TEXT, BINARY) or self._begun:
            raise BadFrameError(PROTOCOL_ERROR)
        if len(payload) > self._limit:
            raise BadFrameError(TOO_BIG)
        self._begun = None if final else (kind, payload)
        # A piece of a message is reported too, so that a stream of empty ones is no way round a
        # limit on messages. A pong is what asks for no answer.
        return (kind, payload) if final else (PONG, b"")
