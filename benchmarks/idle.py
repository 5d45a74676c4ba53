"""Measures the CPU that a phone's browser uses while its player is only waiting."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.crowd import NAMES, Crowd
from tests.browser.party import Guest, Party, chromium
from tests.games.imagine.at_once.browser import at_once
from tests.support.server import Server

_SETTLE_MS = 8000
_SPINNER = "<style>@keyframes s{to{rotate:1turn}}</style><h1 style='animation:s 1s infinite'>o"


def cpu_seconds(browser: Browser) -> float:
    """Of all the browser's processes, since drawing is not done on the page's own thread."""
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return sum(process["cpuTime"] for process in processes)


def waits(party: Party) -> Iterator[tuple[str, Guest]]:
    """Brings one phone to each screen in turn."""
    blank = party.guest("Blank")
    yield "blank", blank
    blank.page.set_content(_SPINNER)
    yield "one_animation", blank
    blank.page.context.close()
    with Crowd.at(party, NAMES[:3], "imagine") as crowd:
        zoe = party.join("Zoe")
        yield "lobby", zoe
        crowd.run(crowd.host.start(starter=1, seconds=300, own_enigmas=True))
        crowd.run(crowd.host.move("imagine.invent", answer="comet", clue="Sky"))
        crowd.run(crowd.host.move("imagine.arrange", picture=[[1, "star", [900, 900]]]))
        zoe.page.locator("[data-card=star]").wait_for()
        yield "guessing", zoe
        crowd.order("end")
        crowd.order("to_lobby")
        crowd.run(crowd.host.start(style="at_once", build_seconds=300))
        at_once.build(zoe, "star")
        zoe.press("Done")
        yield "done_building", zoe
        crowd.order("pause", paused=True)
        yield "paused", zoe
        crowd.order("end")
        yield "end_screen", zoe


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.idle", description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for each screen")
    seconds = parser.parse_args().seconds
    figures = {}
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        for name, guest in waits(Party(browser, server)):
            guest.page.wait_for_timeout(_SETTLE_MS)
            before = cpu_seconds(browser)
            guest.page.wait_for_timeout(seconds * 1000)
            figures[name] = round((cpu_seconds(browser) - before) / seconds, 3)
            print(f"{name:16}{figures[name]:7.1%} of a core", flush=True)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
