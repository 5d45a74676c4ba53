"""A malformed, oversized, out-of-turn or repeated message is refused and changes nothing."""

import asyncio
import json

from aiohttp import WSCloseCode

from seethrough.protocol.messages import MAX_MESSAGE_BYTES
from tests.support.phone import PATIENCE, secret_of


def command(request, id_=1):
    return json.dumps({"type": "command", "id": id_, "request": request})


def touch(**changes):
    move = {"type": "invisible.touch", "round": 1, "token": "hat", "after": 400} | changes
    return command({"type": "move", "game_number": 0, "seat": 1, "move": move})


MALFORMED = [
    "",
    "{",
    "null",
    "[" * 10_000,
    '{"n":' + "[" * 10_000,
    '{"type": "dance"}',
    '{"type": "pong", "n": ' + "9" * 5000 + "}",
    b"\xff\xfe",
    b'{"type": "hello", "secret": "\xff"}',
    command({"type": "add_bot"}, id_=0),
    command({"type": "add_bot"}, id_=2**64),
    command({"type": "add_bot", "level": "godlike"}),
    command({"type": "add_bot", "extra": 1}),
    command({"type": "start"}),
    command({"type": "start", "game_number": 0, "extra": 1}),
    command({"type": "join", "name": "\ud800"}),
    command({"type": "configure", "settings": {"game": "invisible", "cards": 0}}),
    command({"type": "configure", "settings": {"game": "chess"}}),
    touch(after=-1),
    touch(after=float("nan")),
    touch(token="sword"),
]


async def unchanged(phones, phone, name):
    """Whether a fresh connection is shown the room as this phone last saw it."""
    return (await phones.visit(phone.code, name)).view == phone.view


async def test_a_malformed_message_is_refused_and_the_socket_lives_on(phones):
    ana = await phones.host("Ana")
    for message in MALFORMED:
        await (ana.socket.send_str if isinstance(message, str) else ana.socket.send_bytes)(message)
        reply = await ana.receive()
        assert (reply["type"], reply.get("code")) == ("refused", "malformed"), message[:80]
    assert await unchanged(phones, ana, "Ana")


async def test_an_oversized_message_closes_only_that_socket(phones):
    ana = await phones.host("Ana")
    await ana.socket.send_str(command({"type": "add_bot"}) + " " * MAX_MESSAGE_BYTES)
    await ana.expect("closed")
    assert ana.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG
    assert await unchanged(phones, ana, "Ana")


async def test_hello_comes_first_and_once(phones):
    phone = await phones.dial(await phones.open_room("Ana"))
    await phone.send(1, "add_bot")
    assert (await phone.receive())["code"] == "hello_first"
    await phone.hello("Ben")
    await phone.expect("update")
    await phone.hello("Ana")
    assert (await phone.expect("refused"))["code"] == "repeated"
    assert await phone.ask("add_bot") == "not_host"
    assert phone.names == ["Ana"]


async def test_a_repeated_command_takes_effect_once(phones):
    ana = await phones.host("Ana")
    await ana.send(1, "add_bot")
    await ana.send(1, "add_bot")
    refusal = await ana.expect("refused")
    assert (refusal["code"], refusal["id"]) == ("repeated", 1)
    assert len((await phones.visit(ana.code, "Ana")).names) == 2


async def test_the_view_of_a_command_that_worked_comes_before_the_refusal_of_its_repeat(phones):
    ana = await phones.host("Ana")
    # The first command's save keeps the room busy, so the other two are taken in one go.
    for id_ in (1, 2, 2):
        await ana.send(id_, "add_bot")
    assert (await ana.expect("refused"))["id"] == 2
    assert (ana.view["you"]["last_command"], len(ana.names)) == (2, 3)


async def test_out_of_turn_commands_change_nothing(phones):
    ana = await phones.host("Ana")
    ben = await phones.join(ana.code, "Ben")
    assert await ben.ask("start", game_number=0) == "not_host"
    await ana.start(seconds=None)
    await ana.see("face_up")
    await ben.see("face_up")
    right = ben.right_touch()
    assert await ben.ask("move", **ana.right_touch()) == "not_your_seat"
    assert await ben.ask("move", **right | {"game_number": 0}) == "too_late"
    assert await ben.ask("move", **right | {"move": right["move"] | {"round": 0}}) == "too_late"
    assert await ben.ask("end", game_number=1) == "not_host"
    assert await unchanged(phones, ben, "Ben")


async def test_the_server_sends_one_close_frame(server):
    def frame(kind, payload):
        return bytes([0x80 | kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload

    close = b"\x88\x02\x03\xe8"
    async with asyncio.timeout(PATIENCE):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(
            b"GET /r/BCDFG/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        await reader.readuntil(b"\r\n\r\n")
        writer.write(frame(1, json.dumps({"type": "hello", "secret": secret_of("Ana")}).encode()))
        await reader.readuntil(close)
        writer.write(frame(8, close[2:]))
        afterwards = await reader.read()
        writer.close()
        await writer.wait_closed()
    assert afterwards == b""


async def test_a_page_that_hangs_up_gets_an_orderly_answer(phones):
    socket = await phones.http.ws_connect("/r/BCDFG/socket")
    await socket.close()
    assert socket.close_code == WSCloseCode.OK
