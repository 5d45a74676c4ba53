"""Speaks to a running server as a page would, in plain JSON."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, suppress
from itertools import count

import aiohttp

from seethrough.games.invisible.cards import answer

PATIENCE = 30
"""Seconds until a test that would hang fails."""


def secret_of(name):
    return re.sub(r"[^A-Za-z0-9_-]", "_", f"the-secret-of-{name}").ljust(32, "x")


class Phones(AsyncExitStack):
    """Opens rooms and sockets, and closes them all at the end."""

    def __init__(self, server):
        super().__init__()
        self._server = server

    async def __aenter__(self):
        connector = aiohttp.TCPConnector(force_close=True)
        session = aiohttp.ClientSession(self._server.url, connector=connector)
        self.http = await self.enter_async_context(session)
        return self

    async def open_room(self, name, game="invisible", **options):
        wish = {"game": game, "name": name, "secret": secret_of(name), **options}
        async with self.http.post("/rooms", json=wish) as response:
            assert response.status == 201
            return (await response.json())["code"]

    async def dial(self, code):
        """A socket that has not said hello."""
        phone = Phone(await self.http.ws_connect(f"/r/{code}/socket"), code)
        self.push_async_callback(phone.hang_up)
        return phone

    async def visit(self, code, name, **greeting):
        phone = await self.dial(code)
        await phone.hello(name, **greeting)
        await phone.until(lambda view: view)
        return phone

    async def host(self, name, game="invisible"):
        return await self.visit(await self.open_room(name, game), name)

    async def join(self, code, name, **greeting):
        phone = await self.visit(code, name, **greeting)
        assert await phone.ask("join", name=name) is None
        return phone


class Phone:
    """Reads all the time, so that it answers pings while a test attends to another phone."""

    def __init__(self, socket, code):
        self.socket = socket
        self.code = code
        self.view = None
        self.heard = []
        """Every frame from the server, as it came."""
        self._inbox = asyncio.Queue()
        self._ids = count(1)
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            self.heard.append(frame.data)
            message = json.loads(frame.data) if frame.type == aiohttp.WSMsgType.TEXT else {}
            if message.get("type") == "ping":
                with suppress(ConnectionError):
                    await self.socket.send_json({"type": "pong", "n": message["n"]})
            elif message:
                self._inbox.put_nowait(message)
        self._inbox.put_nowait({"type": "closed"})

    async def hang_up(self):
        await self.socket.close()
        await self._reader

    async def hello(self, name, **greeting):
        await self.socket.send_json({"type": "hello", "secret": secret_of(name), **greeting})

    async def receive(self):
        message = await asyncio.wait_for(self._inbox.get(), PATIENCE)
        if message["type"] == "update":
            self.view = message["view"]
        return message

    async def expect(self, kind):
        """The next message of this type."""
        async with asyncio.timeout(PATIENCE):
            while (message := await self.receive())["type"] != kind:
                assert message["type"] != "closed"
        return message

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while self.view is None or not condition(self.view):
                await self.expect("update")
        return self.view

    async def send(self, command, kind, **fields):
        request = {"type": kind, **fields}
        await self.socket.send_json({"type": "command", "id": command, "request": request})

    async def ask(self, kind, **fields):
        """Returns the code that the request was refused with, or None once it has taken effect."""
        command = self.view["you"]["last_command"] + next(self._ids)
        await self.send(command, kind, **fields)
        while self.view["you"]["last_command"] != command:
            message = await self.receive()
            assert message["type"] != "closed"
            if message["type"] == "refused":
                assert message["id"] == command, message
                return message["code"]
        return None

    @property
    def names(self):
        return [seat["name"] for seat in self.view["seats"]]

    @property
    def game(self):
        return self.view["table"]["game"]

    @property
    def scores(self):
        return [side["score"] for side in self.view["table"]["scores"]["standings"]]

    async def start(self, **settings):
        game = self.view["settings"]["game"]
        assert await self.ask("configure", settings={"game": game, **settings}) is None
        assert await self.ask("start", game_number=self.view["game_number"]) is None

    async def see(self, kind):
        """Waits until the middle of the table is of this type."""
        await self.until(lambda view: view["table"] and self.game["middle"]["type"] == kind)
        return self.game["middle"]

    async def see_scene(self, kind):
        """Waits until Imagine's scene is of this type."""
        await self.until(lambda view: view["table"] and self.game["scene"]["type"] == kind)
        return self.game["scene"]

    async def move(self, kind, **fields):
        """Makes a move for this phone's seat, in the round that it last saw."""
        move = {"type": kind, "round": self.game["round"], **fields}
        seat = self.view["you"]["seats"][0]
        return await self.ask("move", game_number=self.view["game_number"], seat=seat, move=move)

    def right_touch(self):
        """The fields of a request to touch the answer to the card that is face up."""
        token = answer(self.game["middle"]["face"]["showing"])
        move = {"type": "invisible.touch", "round": self.game["round"], "token": token, "after": 0}
        seat = self.view["you"]["seats"][0]
        return {"game_number": self.view["game_number"], "seat": seat, "move": move}
