"""The real server keeps to RFC 6455, from the opening handshake to the closing one."""

import pytest

from tests.support.server import Server
from tests.support.wire import connection, masked, upgrade

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
OPENING = upgrade("BCDFG")
KEY = b"AAAAAAAAAAAAAAAAAAAAAA=="
NOT_UTF8 = [b"\xff", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", "猫".encode()[:2]]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def unfinished(kind, payload):
    return bytes([kind]) + masked(kind, payload)[1:]


def close(code, reason=b""):
    return masked(CLOSE, code.to_bytes(2) + reason)


def closed(code):
    return b"\x88\x02" + code.to_bytes(2)


async def reply_to(server, frames):
    """All that the server sends before it hangs up."""
    async with connection(server, OPENING) as (reader, writer):
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
        writer.write(frames)
        return await reader.read()


async def headers_for(server, opening):
    async with connection(server, opening) as (reader, _):
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    return int(status.split()[1]), dict(line.split(": ", 1) for line in lines)


async def test_the_handshake_proves_the_key_and_agrees_to_no_extras(server):
    extras = b"\r\nSec-WebSocket-Protocol: chat\r\nSec-WebSocket-Extensions: permessage-deflate"
    # The key and its answer are the example in section 1.3.
    opening = OPENING.replace(KEY, b"dGhlIHNhbXBsZSBub25jZQ==" + extras)
    accept = {"Sec-WebSocket-Accept": "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="}
    expected = {"Upgrade": "websocket", "Connection": "upgrade", **accept}
    assert await headers_for(server, opening) == (101, expected)
    assert "chat" not in server.errors()


@pytest.mark.parametrize(
    ("usual", "instead"),
    [
        (b"Connection: Upgrade", b"connection: keep-alive, UPGRADE"),
        (b"Upgrade: websocket", b"upgrade: WebSocket"),
        (b"Upgrade: websocket", b"Upgrade: h2c, websocket"),
        (KEY, KEY + b" "),
    ],
)
async def test_a_handshake_may_be_spelt_in_any_way_that_http_allows(server, usual, instead):
    answer = await headers_for(server, OPENING.replace(usual, instead))
    assert answer == await headers_for(server, OPENING)


@pytest.mark.parametrize(
    ("usual", "instead"),
    [
        (b"GET", b"HEAD"),
        (b"HTTP/1.1", b"HTTP/1.0"),
        (b"Version: 13", b"Version: 8"),
        (b"Version: 13", b"Version: 14"),
        (b"Sec-WebSocket-Version: 13\r\n", b""),
        (b"Upgrade: websocket", b"Upgrade: h2c"),
        (b"Connection: Upgrade", b"Connection: keep-alive"),
        (KEY, b"!" + KEY),
        (KEY, KEY + b"\r\nSec-WebSocket-Key: " + KEY),
    ],
)
async def test_any_other_request_is_told_what_to_upgrade_to(server, usual, instead):
    status, headers = await headers_for(server, OPENING.replace(usual, instead))
    assert status == 426
    assert (headers["Upgrade"], headers["Sec-WebSocket-Version"]) == ("websocket", "13")


async def test_a_handshake_must_name_its_host(server):
    assert (await headers_for(server, OPENING.replace(b"Host: localhost\r\n", b"")))[0] == 400


@pytest.mark.parametrize("text", NOT_UTF8)
async def test_text_that_is_not_utf8_closes_with_1007(server, text):
    in_pieces = unfinished(TEXT, b"a" + text[:1]) + masked(CONTINUATION, text[1:])
    for frames in (masked(TEXT, text), in_pieces, close(1000, text)):
        assert await reply_to(server, frames) == closed(1007)


async def test_a_character_may_be_cut_between_fragments_with_a_ping_in_the_gap(server):
    text = '{"type": "猫"}'.encode()
    frames = unfinished(TEXT, text[:11]) + masked(PING, b"\xff") + masked(CONTINUATION, text[11:])
    reply = await reply_to(server, frames + close(1000))
    assert reply.startswith(b"\x8a\x01\xff")
    assert "猫".encode() in reply
    assert reply.endswith(closed(1000))


@pytest.mark.parametrize("code", [1000, 1001, 1003, 1007, 1011, 1014, 3000, 4999])
async def test_a_close_is_answered_with_its_own_code(server, code):
    assert await reply_to(server, close(code, "adiós".encode())) == closed(code)


async def test_a_close_needs_no_code(server):
    assert await reply_to(server, masked(CLOSE, b"")) == closed(1000)


@pytest.mark.parametrize("code", [0, 999, 1004, 1005, 1006, 1015, 1016, 2999, 5000, 65_535])
async def test_a_code_that_may_not_be_sent_closes_with_1002(server, code):
    assert await reply_to(server, close(code)) == closed(1002)


BROKEN = {
    "half a close code": masked(CLOSE, b"\x03"),
    "no mask": b"\x81\x02{}",
    "a reserved bit": masked(TEXT | 0x40, b"{}"),
    "a reserved bit on a ping": masked(PING | 0x10, b""),
    "an unknown kind": masked(3, b""),
    "an unknown kind of control": masked(11, b""),
    "a continuation of nothing": masked(CONTINUATION, b"{}"),
    "a message inside another": unfinished(BINARY, b"{") + masked(TEXT, b"{}"),
    "a ping in pieces": unfinished(PING, b""),
    "a long close": b"\x88\xfe" + (126).to_bytes(2),
    "a huge ping": b"\x89\xfe" + (60_000).to_bytes(2),
    "a short length in two bytes": b"\x81\xfe" + (125).to_bytes(2),
    "a medium length in eight bytes": b"\x81\xff" + (126).to_bytes(8),
    "a length with its top bit set": b"\x81\xff" + (1 << 63).to_bytes(8),
}


@pytest.mark.parametrize("frames", BROKEN.values(), ids=BROKEN)
async def test_a_broken_frame_closes_with_1002(server, frames):
    assert await reply_to(server, frames) == closed(1002)


async def test_what_comes_before_a_broken_frame_is_heard_and_what_follows_is_not(server):
    frames = masked(PING, b"a") + masked(3, b"") + masked(PING, b"b")
    assert await reply_to(server, frames) == b"\x8a\x01a" + closed(1002)


async def test_nothing_is_read_after_a_close(server):
    assert await reply_to(server, close(1000) + masked(PING, b"") + b"rubbish") == closed(1000)


async def test_a_pong_that_nobody_asked_for_gets_no_answer(server):
    assert await reply_to(server, masked(PONG, b"a") + close(1000)) == closed(1000)
