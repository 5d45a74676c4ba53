"""The frame reader, against frames that aiohttp's client encodes."""

from contextlib import suppress
from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
from aiohttp.http import WebSocketWriter
from hypothesis import given
from hypothesis import strategies as st

from seethrough.web import frames
from seethrough.web.frames import BINARY, CLOSE, PING, PONG, TEXT, BadFrameError, Reader

LIMIT = 70_000
A_PIECE = (PONG, b"")


def encoded(payload, kind=TEXT, *, final=True, mask=True, seed=0):
    """aiohttp writes the length and the mask. It sends no fragments, so the first byte is ours."""
    transport = Mock(is_closing=lambda: False)
    writer = WebSocketWriter(Mock(_paused=False), transport, use_mask=mask, random=Random(seed))
    with suppress(StopIteration):
        writer.send_frame(payload, BINARY).send(None)
    written = b"".join(call.args[0] for call in transport.write.call_args_list)
    return bytes([final << 7 | kind]) + written[1:]


def cut(data, luck, most):
    places = sorted(luck.randint(0, len(data)) for _ in range(luck.randint(0, most)))
    return [data[start:end] for start, end in pairwise([0, *places, len(data)])]


def utf8(luck, size):
    """Characters of one to four bytes, so that some are cut in two."""
    return "".join(luck.choices("aé猫🎩", k=size // 4)).encode().ljust(size)


def outcome(chunks, limit):
    reader = Reader(limit)
    try:
        return [message for chunk in chunks for message in reader.read(chunk)]
    except BadFrameError as error:
        return error.args[0]


sizes = st.integers(0, 300) | st.sampled_from([125, 126, 127, 65_535, 65_536, LIMIT])


@given(st.lists(st.tuples(st.sampled_from([TEXT, BINARY]), sizes), max_size=6), st.integers())
def test_messages_come_out_whole_however_they_are_fragmented_and_split(messages, seed):
    luck, stream, expected = Random(seed), b"", []
    for kind, size in messages:
        noise = utf8(luck, size) if kind == TEXT else luck.randbytes(size)
        payload = luck.choice([noise, bytes(size)])
        pieces = cut(payload, luck, most=luck.choice([0, 4]))
        for number, piece in enumerate(pieces, start=1):
            if luck.random() < 0.3:
                body = ((1000).to_bytes(2) + utf8(luck, 123))[: luck.choice([0, 2, 125])]
                control = luck.choice([PING, PONG, CLOSE]), body
                stream += encoded(control[1], control[0])
                expected.append(control)
            final = number == len(pieces)
            stream += encoded(piece, kind if number == 1 else 0, final=final, seed=luck.random())
            expected.append((kind, payload) if final else A_PIECE)
    assert outcome(cut(stream, luck, most=40), LIMIT) == expected
    if len(stream) < 2000:
        assert outcome([bytes([byte]) for byte in stream], LIMIT) == expected


@given(st.lists(st.binary(max_size=9) | st.binary(max_size=9).map(encoded)), st.integers())
def test_any_bytes_are_read_or_refused_alike_wherever_they_are_split(parts, seed):
    stream = b"".join(parts)
    assert outcome(cut(stream, Random(seed), most=9), 200) == outcome([stream], 200)


@given(sizes, st.sampled_from([TEXT, PONG, CLOSE]))
def test_frames_are_written_as_aiohttp_writes_them(size, kind):
    assert frames.frame(bytes(size), kind) == encoded(bytes(size), kind, mask=False)


@pytest.mark.parametrize(
    "stream",
    [
        encoded(b"unmasked", mask=False),
        encoded(b"compressed", TEXT | 0x40),
        encoded(b"unknown", 3),
        encoded(b"unknown", 11),
        encoded(b"continues nothing", 0),
        encoded(b"begun", final=False) + encoded(b"begun again"),
        encoded(b"in pieces", PING, final=False),
        encoded(bytes(126), PING),
    ],
)
def test_a_frame_that_breaks_the_protocol_is_refused(stream):
    assert outcome([stream], 200) == frames.PROTOCOL_ERROR


@pytest.mark.parametrize(
    "stream",
    [
        encoded(bytes(201))[:4],
        b"\x81\xff\x7f" + b"\xff" * 7,
        encoded(bytes(200), final=False) + encoded(b"1", 0, final=False),
    ],
)
def test_too_much_is_refused_without_waiting_for_the_rest(stream):
    assert outcome([stream], 200) == frames.TOO_BIG
