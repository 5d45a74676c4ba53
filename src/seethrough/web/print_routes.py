"""The route that makes a print-and-play PDF.

One response carries lines of JSON, for progress, and then the file. So nothing is kept between
requests, and it does not matter which of several servers answers.
"""

from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import web

from seethrough.games.registry import GAMES
from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.kernel.paper import Paper, Unprintable
from seethrough.pictures.enigmas import Packs
from seethrough.printing import Order, PaperSize, make
from seethrough.runtime.workers import WorkerFailedError
from seethrough.web.parts import PACK_LIBRARY, WORKERS, asker, refusal
from seethrough.web.rate_limits import counts_as_upload

routes = web.RouteTableDef()

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Type": "application/octet-stream",
    "X-Accel-Buffering": "no",
}


class _Wish(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    paper: PaperSize = "a4"
    language: str = DEFAULT_LANGUAGE
    pack: str | None = None


@routes.post("/print")
@counts_as_upload
async def print_game(request: web.Request) -> web.StreamResponse:
    try:
        wish = msgspec.json.decode(await request.read(), type=_Wish)
    except (msgspec.DecodeError, UnicodeError):
        return refusal("malformed", 400)
    game = GAMES.get(wish.game)
    if game is None or wish.language not in LANGUAGES:
        return refusal("malformed", 400)
    if not game.offer(Paper):
        return refusal("no_paper", 400)
    if wish.pack is not None and not game.offer(Packs):
        return refusal("malformed", 400)
    pack = None
    if wish.pack is not None:
        pack = await request.app[PACK_LIBRARY].get(asker(request), wish.pack)
        if pack is None:
            return refusal("no_such_pack", 404)
    response = web.StreamResponse(headers=_HEADERS)
    # Someone who leaves makes the next line of progress fail, and that ends the worker.
    with suppress(ConnectionError):
        await response.prepare(request)
        await _stream(request, Order(wish.game, wish.paper, wish.language, pack), response)
    return response


async def _stream(request: web.Request, order: Order, response: web.StreamResponse) -> None:
    async def tell(kind: str, **fields: object) -> None:
        await response.write(msgspec.json.encode({"type": kind, **fields}) + b"\n")

    await tell("progress", share=0)
    try:
        printed = await request.app[WORKERS].run(
            partial(make, order), lambda share: tell("progress", share=round(share, 3))
        )
    except WorkerFailedError as error:
        await tell("refused", code=str(error))
        return
    if isinstance(printed, Unprintable):
        await tell("unprintable", **msgspec.structs.asdict(printed))
    else:
        await tell("file", bytes=len(printed.pdf), without_emoji=printed.without_emoji)
        await response.write(printed.pdf)
