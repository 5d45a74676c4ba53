"""The routes that open a room and connect to one."""

import asyncio
import io
import logging
from urllib.parse import urlsplit

import segno
from aiohttp import web

from seethrough.kernel.contract import Refusal
from seethrough.protocol import messages
from seethrough.room.codes import read_code
from seethrough.runtime.live_room import LiveRoom
from seethrough.runtime.visitor import Visitor
from seethrough.store.contract import StoreError
from seethrough.web import public_url
from seethrough.web.parts import ROOMS, as_json, refusal
from seethrough.web.sockets import Socket

log = logging.getLogger(__name__)

routes = web.RouteTableDef()

_HELLO_SECONDS = 10


@routes.post("/rooms")
async def open_room(request: web.Request) -> web.Response:
    wish = messages.read_new_room(await request.read())
    if isinstance(wish, messages.Refused):
        return as_json(wish, 400)
    code = await request.app[ROOMS].open(wish)
    if isinstance(code, Refusal):
        return refusal(code.code, 422)
    return web.json_response({"code": code}, status=201)


@routes.get("/r/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Only the page knows by which address the others can reach this server, so it says."""
    code, root = read_code(request.match_info["code"]), request.query.get("root", "")
    if code is None or len(root) > public_url.MAX_LENGTH or not _is_web_address(root):
        raise web.HTTPBadRequest(text="Give a room's code, and the server's address as `root`.")
    image = io.BytesIO()
    segno.make_qr(f"{root.rstrip('/')}/r/{code}").save(
        image, kind="svg", border=2, dark="#2A1B45", light="#FFFBF0", omitsize=True
    )
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


def _is_web_address(text: str) -> bool:
    try:
        return urlsplit(text).scheme in ("http", "https")
    except ValueError:
        return False


@routes.get("/r/{code}/socket")
async def connect(request: web.Request) -> web.StreamResponse:
    socket = await Socket.accept(request)
    impatience = asyncio.get_running_loop().call_later(_HELLO_SECONDS, socket.close)
    visit: tuple[LiveRoom, Visitor] | None = None
    try:
        async for data in socket.messages():
            message = messages.read_message(data)
            if isinstance(message, messages.Refused):
                socket.send(messages.encode(message))
            elif visit:
                visit[0].receive(visit[1], message)
            elif isinstance(message, messages.Hello):
                impatience.cancel()
                visit = await _admit(request, socket, message)
            else:
                socket.send(messages.encode(messages.Refused("hello_first")))
    finally:
        impatience.cancel()
        if visit:
            visit[0].release(visit[1])
    return socket.response


async def _admit(
    request: web.Request, socket: Socket, hello: messages.Hello
) -> tuple[LiveRoom, Visitor] | None:
    visitor = Visitor(socket, hello.secret)
    try:
        room = await request.app[ROOMS].find(request.match_info["code"])
    except StoreError as error:
        log.warning("Cannot load a room. %s", error)
        visitor.send(messages.Stalled())
        socket.close()
        return None
    if isinstance(room, Refusal):
        visitor.dismiss(room.code)
        return None
    room.admit(visitor, hello)
    return room, visitor
