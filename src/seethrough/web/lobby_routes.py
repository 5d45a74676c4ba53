"""What the home page and the lobby's settings ask the server."""

import re
from collections import Counter

import msgspec
from aiohttp import web

from seethrough.pictures import selection
from seethrough.room.codes import read_code
from seethrough.runtime.own_rooms import rooms_of
from seethrough.web.parts import STORE, as_json, asker, never_cached, refusal

MOST_VISITED = 5

routes = web.RouteTableDef()


@routes.get("/rooms.json")
async def own_rooms(request: web.Request) -> web.Response:
    """A stranger's room looks like no room, so this helps nobody to guess codes."""
    device, skip = asker(request), request.query.get("skip", "0")
    if not re.fullmatch("[0-9]{1,6}", skip):
        return refusal("malformed", 400)
    codes = filter(None, map(read_code, request.query.getall("code", [])[:MOST_VISITED]))
    return never_cached(as_json(await rooms_of(request.app[STORE], device, codes, int(skip))))


@routes.get("/enigmas.json")
async def enigma_counts(_request: web.Request) -> web.Response:
    counts = [(*label, n) for label, n in Counter(selection.labels().values()).items()]
    body = msgspec.json.encode({"fewest": selection.FEWEST, "counts": counts})
    return web.Response(body=body, content_type="application/json")
