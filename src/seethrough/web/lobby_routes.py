"""What the home page and the lobby's settings ask the server."""

from collections import Counter

import msgspec
from aiohttp import web

from seethrough.pictures import selection
from seethrough.room.codes import read_code
from seethrough.store.format import game_chosen_with
from seethrough.web.parts import STORE, asker, never_cached

MOST_ROOMS = 5

routes = web.RouteTableDef()


@routes.get("/rooms.json")
async def own_rooms(request: web.Request) -> web.Response:
    """Those of these rooms that know the asker.

    A stranger's room looks like no room, so this helps nobody to guess codes, and needs no limit.
    """
    device, games = asker(request), {}
    for code in filter(None, map(read_code, request.query.getall("code", [])[:MOST_ROOMS])):
        stored = await request.app[STORE].peek(code)
        if stored and (game := game_chosen_with(stored, device)):
            games[code] = game
    return never_cached(web.json_response(games))


@routes.get("/enigmas.json")
async def enigma_counts(_request: web.Request) -> web.Response:
    counts = [(*label, n) for label, n in Counter(selection.labels().values()).items()]
    body = msgspec.json.encode({"fewest": selection.FEWEST, "counts": counts})
    return web.Response(body=body, content_type="application/json")
