"""What every request passes through on its way to a route."""

import asyncio
import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from seethrough.room.codes import read_code
from seethrough.runtime.metrics import METRICS
from seethrough.runtime.workers import WorkerFailedError
from seethrough.store.contract import StoreError
from seethrough.web.parts import GATE, STORE, refusal

log = logging.getLogger(__name__)

_READING = ("GET", "HEAD")
# These tell whether a room exists, so they are tries at its code.
_ABOUT_A_ROOM = ("/history", "/results.csv", "/clips/{round}")


@web.middleware
async def keep_out_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    acts = request.method not in _READING or "Upgrade" in request.headers
    if acts and not request.app[GATE].is_own_page(request):
        return refusal("wrong_origin", 403)
    return await handler(request)


@web.middleware
async def keep_limits(request: web.Request, handler: Handler) -> web.StreamResponse:
    gate, resource = request.app[GATE], request.match_info.route.resource
    route = resource.canonical if resource else ""
    if route.endswith(_ABOUT_A_ROOM):
        return await _try_a_code(request, handler)
    if not route or request.method not in ("POST", "PUT"):
        return await handler(request)
    if not route.endswith("/rooms"):
        return await _upload(request, handler)
    if not gate.new_rooms.take(gate.address(request)):
        return _met("new_rooms", "too_fast")
    return await handler(request)


async def _try_a_code(request: web.Request, handler: Handler) -> web.StreamResponse:
    gate = request.app[GATE]
    address = gate.address(request)
    if gate.wrong_codes.is_spent(address):
        return _met("wrong_codes", "too_many_tries")
    response = await handler(request)
    # A whole class may ask its own room for a clip that is not there.
    code = read_code(request.match_info["code"]) or ""
    if response.status == 404 and not await request.app[STORE].epochs([code]):
        gate.wrong_codes.take(address)
    return response


async def _upload(request: web.Request, handler: Handler) -> web.StreamResponse:
    gate = request.app[GATE]
    if gate.uploading >= gate.limits.uploads_at_once:
        return _met("uploads_at_once", "busy")
    if not gate.uploads.take(gate.address(request)):
        return _met("uploads", "too_fast")
    gate.uploading += 1
    try:
        return await handler(request)
    finally:
        gate.uploading -= 1


def _met(limit: str, code: str) -> web.Response:
    METRICS.limits_met[limit] += 1
    return refusal(code, 429)


@web.middleware
async def hurry_bodies(request: web.Request, handler: Handler) -> web.StreamResponse:
    """aiohttp would wait for ever for the rest of a body."""
    if request.content.is_eof():
        return await handler(request)

    def hang_up() -> None:
        if request.transport and not request.content.is_eof():
            METRICS.limits_met["upload_seconds"] += 1
            request.transport.abort()

    timer = asyncio.get_running_loop().call_later(request.app[GATE].limits.upload_seconds, hang_up)
    try:
        return await handler(request)
    finally:
        timer.cancel()


@web.middleware
async def explain_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except StoreError as error:
        log.warning("Cannot use the database. %s", error)
        return refusal("cannot_save", 503)
    except WorkerFailedError as error:
        return refusal(str(error), 503)
    except (ConnectionError, web.RequestPayloadError):
        return refusal("malformed", 400)


GUARDS = (keep_out_other_sites, explain_failures, keep_limits, hurry_bodies)
