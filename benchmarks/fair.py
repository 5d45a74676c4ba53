"""Measures how often the real server gives a race to the fastest player, over slow links."""

import argparse
import asyncio
import math
import resource
import sys
import tempfile
from pathlib import Path
from random import Random

from aiohttp import ClientSession, TCPConnector

from benchmarks.races import report
from benchmarks.races.profiles import PROFILES, Profile
from benchmarks.races.room import MOST_RACES, play_room
from benchmarks.races.scoring import Race, score
from benchmarks.timing import loop_lag, now
from seethrough.games.invisible.state import Variant
from tests.support.server import Server

# About one round, so that the rooms' races are spread out from the start.
_STAGGER_SECONDS = 5
# Each of four players has a socket, a link's listener and the link's two ends.
_FILES_PER_ROOM = 16
_SPARE_FILES = 256


def share_out(races: int, at_once: int) -> list[int]:
    """How many races each room plays: as even as can be, and no more than one game holds."""
    rooms = min(races, at_once * math.ceil(races / (at_once * MOST_RACES)))
    return [len(range(room, races, rooms)) for room in range(rooms)]


async def measure(
    port: int, profile: Profile, races: int, at_once: int, seed: int, variant: Variant = "normal"
) -> report.Result:
    places = asyncio.Semaphore(at_once)

    async def play(number: int, quota: int) -> list[Race]:
        luck = Random(f"{seed} {profile.name} {number}")
        async with places:
            await asyncio.sleep(luck.uniform(0, _STAGGER_SECONDS))
            return await play_room(http, port, profile, quota, luck, variant)

    async with (
        ClientSession(connector=TCPConnector(limit=0)) as http,
        loop_lag() as lags,
        asyncio.TaskGroup() as tasks,
    ):
        rooms = [tasks.create_task(play(*room)) for room in enumerate(share_out(races, at_once))]
    return report.Result(profile, score([race for room in rooms for race in room.result()]), lags)


def _allow_open_files(rooms: int) -> None:
    needed = rooms * _FILES_PER_ROOM + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (ValueError, OSError):
        sys.exit(f"{rooms} rooms need {needed} open files, which is too many. Try fewer `--rooms`.")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.fair",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--races", type=_positive, default=2000, help="races for each profile")
    parser.add_argument("--rooms", type=_positive, default=100, help="rooms that play at once")
    parser.add_argument("--seed", type=int, default=1, help="for reaction times and link delays")
    parser.add_argument(
        "--variant", choices=("normal", "everyone"), default="normal", help="the rules to race by"
    )
    return parser.parse_args()


def main() -> None:
    options = _options()
    _allow_open_files(options.rooms)
    began, results = now(), []
    for profile in PROFILES:
        print(f"Playing {options.races} races on {profile.name}...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
            run = measure(
                server.port, profile, options.races, options.rooms, options.seed, options.variant
            )
            results.append(asyncio.run(run))
    seconds = round((now() - began) / 1000)

    print("", *report.table(results), "", sep="\n")
    for result in results:
        print(
            *report.targets(result, verdict=options.variant == "normal"),
            *report.misses(result),
            sep="\n",
        )
    print(report.json_line(results, seed=options.seed, rooms=options.rooms, seconds=seconds))


if __name__ == "__main__":
    main()
