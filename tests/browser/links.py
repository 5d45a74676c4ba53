"""Bad connections for real pages, and company for them that needs no page."""

import asyncio
import threading
from contextlib import asynccontextmanager, contextmanager
from random import Random

from benchmarks.slow_link import Conditions, SlowLink
from tests.browser.party import LAN_HOST
from tests.support.phone import Phones


@contextmanager
def beside_the_test(service):
    """Runs an async context manager on a thread of its own."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield asyncio.run_coroutine_threadsafe(service.__aenter__(), loop).result()
    finally:
        asyncio.run_coroutine_threadsafe(service.__aexit__(None, None, None), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextmanager
def delayed(server, round_trip):
    """Gives an address that reaches the server late."""
    with beside_the_test(SlowLink(server.port, Conditions(round_trip), Random(0))) as link:
        yield f"http://{LAN_HOST}:{link.port}"


def extras(party, *names, hidden=False):
    """Players who are only sockets. No race waits for those whose pages are `hidden`."""

    @asynccontextmanager
    async def seated():
        async with Phones(party.server) as phones:
            for name in names:
                phone = await phones.join(party.room_path[3:], name)
                await phone.socket.send_json({"type": "visibility", "hidden": hidden})
            yield

    return beside_the_test(seated())
