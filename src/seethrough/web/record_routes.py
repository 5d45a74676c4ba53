"""The routes for a room's records: its past games, and its clips."""

from aiohttp import web

from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.kernel.contract import Refusal
from seethrough.records.results_csv import results_csv
from seethrough.room.codes import read_code
from seethrough.runtime import records
from seethrough.store.format import game_on_the_table
from seethrough.web.parts import ROOMS, STORE, as_json, asker, refusal
from seethrough.web.rate_limits import counts_wrong_codes

routes = web.RouteTableDef()

# What the host deletes must not live on in a cache.
_NEVER_CACHED = {"Cache-Control": "no-store"}


def _code(request: web.Request) -> str:
    return read_code(request.match_info["code"]) or ""


@routes.get("/r/{code}/history")
@counts_wrong_codes
async def history(request: web.Request) -> web.Response:
    if not await request.app[ROOMS].peek(_code(request)):
        return refusal("no_such_room", 404)
    response = as_json(await records.results(request.app[STORE], _code(request)))
    response.headers.update(_NEVER_CACHED)
    return response


@routes.get("/r/{code}/results.csv")
@counts_wrong_codes
async def results(request: web.Request) -> web.Response:
    """For the room's host or, once the room has expired, for whoever was host at the time."""
    device, store = asker(request), request.app[STORE]
    room = await request.app[ROOMS].find(request.match_info["code"])
    if isinstance(room, Refusal):
        games, spoken = await records.results(store, _code(request), device), DEFAULT_LANGUAGE
        if not games:
            return refusal(room.code, 404)
    elif device == room.room.host:
        spoken = room.room.devices[device].language
        games = await records.results(store, _code(request))
    else:
        return refusal("not_host", 403)
    wished = request.query.get("language", "")
    body = results_csv(games, wished if wished in LANGUAGES else spoken)
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=_NEVER_CACHED)


@routes.delete("/r/{code}/records")
@counts_wrong_codes
async def delete_records(request: web.Request) -> web.Response:
    """For a room that has expired. Until then, they are deleted with the room."""
    if await request.app[STORE].delete_records(_code(request), asker(request)):
        return web.Response(status=204)
    return refusal("no_records", 404)


@routes.get(r"/r/{code}/clips/{round:[0-9]{1,9}}")
@counts_wrong_codes
async def clip(request: web.Request) -> web.Response:
    code, round_ = _code(request), int(request.match_info["round"])
    room = await request.app[ROOMS].peek(code)
    game = game_on_the_table(room) if room else None
    clips = await request.app[STORE].records(code, records.CLIP, game, round_) if game else []
    if not clips:
        return refusal("no_such_clip", 404)
    return web.Response(text=clips[0].body, content_type="application/json", headers=_NEVER_CACHED)
