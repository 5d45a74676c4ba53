"""What every request passes through on its way to a route."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from seethrough.runtime.chores import ChoreFailedError
from seethrough.runtime.counts import COUNTS
from seethrough.store.contract import StoreError
from seethrough.web.parts import GATE, refusal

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
        address = gate.address(request)
        if gate.wrong_codes.is_spent(address):
            return _met("wrong_codes", "too_many_tries")
        response = await handler(request)
        if response.status == 404:
            gate.wrong_codes.take(address)
        return response
    if request.method in ("POST", "PUT"):
        opening = route.endswith("/rooms")
        if not (gate.new_rooms if opening else gate.uploads).take(gate.address(request)):
            return _met("new_rooms" if opening else "uploads", "too_fast")
    return await handler(request)


def _met(limit: str, code: str) -> web.Response:
    COUNTS.limits_met[limit] += 1
    return refusal(code, 429)


@web.middleware
async def explain_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except StoreError as error:
        log.warning("Cannot use the database. %s", error)
        return refusal("cannot_save", 503)
    except ChoreFailedError as error:
        return refusal(str(error), 503)


GUARDS = (keep_out_other_sites, keep_limits, explain_failures)
