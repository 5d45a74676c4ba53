"""The routes for what a room keeps: its past games, and its last game's clips."""

from aiohttp import web

from seethrough.kernel.contract import Refusal
from seethrough.records.results_csv import results_csv
from seethrough.room.codes import read_code
from seethrough.runtime import records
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
    if not await request.app[STORE].epochs([_code(request)]):
        return refusal("no_such_room", 404)
    response = as_json(await records.history(request.app[STORE], _code(request)))
    response.headers.update(_NEVER_CACHED)
    return response


@routes.get("/r/{code}/results.csv")
@counts_wrong_codes
async def results(request: web.Request) -> web.Response:
    device = asker(request)
    room = await request.app[ROOMS].find(request.match_info["code"])
    if isinstance(room, Refusal):
        return refusal(room.code, 404)
    if not room.is_host(device):
        return refusal("not_host", 403)
    games = await records.history(request.app[STORE], _code(request))
    return web.Response(
        body=results_csv(games), content_type="text/csv", charset="utf-8", headers=_NEVER_CACHED
    )


@routes.get(r"/r/{code}/clips/{round:[0-9]{1,9}}")
@counts_wrong_codes
async def clip(request: web.Request) -> web.Response:
    name = records.clip_name(int(request.match_info["round"]))
    clips = await request.app[STORE].keepsakes(_code(request), name)
    if not clips:
        return refusal("no_such_clip", 404)
    return web.Response(text=clips[0], content_type="application/json", headers=_NEVER_CACHED)
