"""The routes for a room's records: its past games, with their galleries and clips."""

from typing import NamedTuple

from aiohttp import web

from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.kernel.contract import Refusal, Viewer
from seethrough.records.results import GameResult
from seethrough.records.results_csv import results_csv
from seethrough.room import door
from seethrough.room.codes import read_code
from seethrough.room.moderation import withheld
from seethrough.room.state import Room
from seethrough.runtime import records
from seethrough.runtime.live_room import LiveRoom
from seethrough.store.format import may_read_records
from seethrough.web.parts import ROOMS, STORE, as_json, asker, known_as, never_cached, refusal
from seethrough.web.rate_limits import counts_wrong_codes

routes = web.RouteTableDef()


def _code(request: web.Request) -> str:
    return read_code(request.match_info["code"]) or ""


def wished_language(request: web.Request, otherwise: str = DEFAULT_LANGUAGE) -> str:
    wished = request.query.get("language", "")
    return wished if wished in LANGUAGES else otherwise


async def opened(request: web.Request) -> LiveRoom | web.Response:
    """The room, if the asker may look at its pictures."""
    live = await request.app[ROOMS].find(request.match_info["code"])
    if isinstance(live, Refusal):
        return refusal(live.code, 404 if live.code == "no_such_room" else 503)
    allowed = door.may_read_records(live.room.host, live.room.classroom, known_as(request))
    return live if allowed else refusal("class_only", 403)


@routes.get("/r/{code}/history")
@counts_wrong_codes
async def history(request: web.Request) -> web.Response:
    if not (stored := await request.app[ROOMS].peek(_code(request))):
        return refusal("no_such_room", 404)
    if not may_read_records(stored, known_as(request)):
        return refusal("class_only", 403)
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
    if not isinstance(live := await opened(request), LiveRoom):
        return live
    game = int(request.match_info["game"])
    viewer = Viewer((), wished_language(request), withheld(live.room, game))
    hung = await records.gallery(request.app[STORE], live.room.code, game, viewer)
    return refusal("no_such_gallery", 404) if hung is None else never_cached(as_json(hung))


@routes.get("/r/{code}/games/{game:[0-9]{1,9}}/clips/{round:[0-9]{1,9}}")
@routes.get("/r/{code}/clips/{round:[0-9]{1,9}}")
@counts_wrong_codes
async def clip(request: web.Request) -> web.Response:
    """Of the game that the address names, or else of the one on the table."""
    live = await opened(request)
    if not isinstance(live, LiveRoom):
        return refusal("no_such_clip", 404) if live.status == 404 else live
    room, round_ = live.room, int(request.match_info["round"])
    game = int(request.match_info.get("game", 0)) or (room.games_started if room.sitting else 0)
    clips = await request.app[STORE].records(room.code, records.CLIP, game, round_) if game else []
    # A clip is numbered by its maker, and does not say which of their pictures it shows.
    hidden = withheld(room, game)
    if not clips or clips[0].number in hidden.removed | {maker for maker, _ in hidden.pictures}:
        return refusal("no_such_clip", 404)
    return never_cached(web.Response(text=clips[0].body, content_type="application/json"))
