"""The routes for a room's records: its past games, with their galleries and clips."""

from typing import NamedTuple

from aiohttp import web

from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.kernel.contract import Refusal
from seethrough.records.results import GameResult
from seethrough.records.results_csv import results_csv
from seethrough.room.codes import read_code
from seethrough.room.state import Room
from seethrough.runtime import records
from seethrough.store.format import game_on_the_table, removed_seats
from seethrough.web.parts import ROOMS, STORE, as_json, asker, never_cached, refusal
from seethrough.web.rate_limits import counts_wrong_codes

routes = web.RouteTableDef()


def _code(request: web.Request) -> str:
    return read_code(request.match_info["code"]) or ""


def wished_language(request: web.Request, otherwise: str = DEFAULT_LANGUAGE) -> str:
    wished = request.query.get("language", "")
    return wished if wished in LANGUAGES else otherwise


@routes.get("/r/{code}/history")
@counts_wrong_codes
async def history(request: web.Request) -> web.Response:
    if not await request.app[ROOMS].peek(_code(request)):
        return refusal("no_such_room", 404)
    return never_cached(as_json(await records.results(request.app[STORE], _code(request))))


class Hosted(NamedTuple):
    code: str
    games: list[GameResult]
    room: Room | None
    """None once it has expired."""
    language: str


async def hosted(request: web.Request) -> Hosted | web.Response:
    """For the room's host or, once the room has expired, for whoever was host at the time."""
    device, store, code = asker(request), request.app[STORE], _code(request)
    live = await request.app[ROOMS].find(request.match_info["code"])
    if isinstance(live, Refusal):
        if games := await records.results(store, code, device):
            return Hosted(code, games, None, wished_language(request))
        return refusal(live.code, 404)
    if device != live.room.host:
        return refusal("not_host", 403)
    language = wished_language(request, live.room.devices[device].language)
    return Hosted(code, await records.results(store, code), live.room, language)


@routes.get("/r/{code}/results.csv")
@counts_wrong_codes
async def results(request: web.Request) -> web.Response:
    if not isinstance(found := await hosted(request), Hosted):
        return found
    body = results_csv(found.games, found.language)
    return never_cached(web.Response(body=body, content_type="text/csv", charset="utf-8"))


@routes.delete("/r/{code}/records")
@counts_wrong_codes
async def delete_records(request: web.Request) -> web.Response:
    """For a room that has expired. Until then, they are deleted with the room."""
    if await request.app[STORE].delete_records(_code(request), asker(request)):
        return web.Response(status=204)
    return refusal("no_records", 404)


@routes.get("/r/{code}/games/{game:[0-9]{1,9}}/gallery")
@counts_wrong_codes
async def gallery(request: web.Request) -> web.Response:
    code, game = _code(request), int(request.match_info["game"])
    if not (room := await request.app[ROOMS].peek(code)):
        return refusal("no_such_room", 404)
    language, removed = wished_language(request), removed_seats(room)
    hung = await records.gallery(request.app[STORE], code, game, language, removed)
    return refusal("no_such_gallery", 404) if hung is None else never_cached(as_json(hung))


@routes.get("/r/{code}/games/{game:[0-9]{1,9}}/clips/{round:[0-9]{1,9}}")
@routes.get("/r/{code}/clips/{round:[0-9]{1,9}}")
@counts_wrong_codes
async def clip(request: web.Request) -> web.Response:
    """Of the game that the address names, or else of the one on the table."""
    code, round_ = _code(request), int(request.match_info["round"])
    room = await request.app[ROOMS].peek(code)
    game = room and (int(request.match_info.get("game", 0)) or game_on_the_table(room))
    clips = await request.app[STORE].records(code, records.CLIP, game, round_) if game else []
    if not clips:
        return refusal("no_such_clip", 404)
    return never_cached(web.Response(text=clips[0].body, content_type="application/json"))
