"""Reads the messages out of one direction of a tapped WebSocket connection."""

from itertools import cycle

_END_OF_HEADERS = b"\r\n\r\n"
_WHOLE_TEXT = 0x81
_LENGTH_BYTES = {126: 2, 127: 8}


class Frames:
    """Follows RFC 6455 section 5.2. Neither end here compresses or fragments a message."""

    def __init__(self) -> None:
        self._unread = b""
        self._upgraded = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """The text messages that this chunk completes."""
        self._unread += chunk
        if not self._upgraded:
            if _END_OF_HEADERS not in self._unread:
                return []
            self._unread = self._unread.partition(_END_OF_HEADERS)[2]
            self._upgraded = True
        return [payload for kind, payload in iter(self._next_frame, None) if kind == _WHOLE_TEXT]

    def _next_frame(self) -> tuple[int, bytes] | None:
        data = self._unread
        if len(data) < 2:
            return None
        masked, length = divmod(data[1], 128)
        mask_at = 2 + _LENGTH_BYTES.get(length, 0)
        if length in _LENGTH_BYTES:
            length = int.from_bytes(data[2:mask_at])
        start = mask_at + 4 * masked
        if len(data) < start + length:
            return None
        payload, self._unread = data[start : start + length], data[start + length :]
        if masked:
            payload = bytes(byte ^ key for byte, key in zip(payload, cycle(data[mask_at:start])))
        return data[0], payload
