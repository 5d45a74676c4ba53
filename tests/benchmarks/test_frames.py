import pytest

from benchmarks.frames import Frames

HEADERS = b"HTTP/1.1 101 Switching Protocols\r\n\r\n"
MASKED = b"\x81\x82\x01\x02\x03\x04" + bytes([ord("h") ^ 1, ord("i") ^ 2])
LONG = b"\x81\x7e\x01\x00" + b"x" * 256
CLOSE = b"\x88\x02\x03\xe8"


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_messages_are_read_wherever_the_chunks_are_cut(size):
    stream, frames = HEADERS + MASKED + LONG + CLOSE, Frames()
    read = [m for at in range(0, len(stream), size) for m in frames.feed(stream[at : at + size])]
    assert read == [b"hi", b"x" * 256]
