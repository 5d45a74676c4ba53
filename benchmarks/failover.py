"""How long players wait when their server fails, and how fast PostgreSQL saves their rooms."""

import argparse
import asyncio
import json
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from benchmarks.timing import now, percentile
from seethrough.api import Player, RefusedError, invisible
from seethrough.store.contract import StoredRoom
from seethrough.store.postgres import PostgresStore
from tests.support.cluster import Cluster, connections, freeze, win_a_card
from tests.support.postgres import Postgres, sql
from tests.support.server import Server

_NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")
_PING_SECONDS = 2
_SAVING_SECONDS = 3
_Fault = Callable[[], Awaitable[object]]


async def _be_answered(guest: Player) -> None:
    """Only a room that has this guest in it again can tell them that they are not its host."""
    with suppress(RefusedError):
        await guest.ask("lock", locked=True)


async def _outage(url: str, pick_fault: Callable[[], _Fault]) -> tuple[float, int]:
    """Milliseconds until every player has had a command answered, and the points lost."""
    async with AsyncExitStack() as room:
        host = await room.enter_async_context(Player.host(url, "invisible", _NAMES[0]))
        players = [host]
        for name in _NAMES[1:]:
            players.append(await room.enter_async_context(Player.join(host.link, name)))
        await host.start(invisible.Settings(seconds=None))
        await win_a_card(host, _NAMES[0])
        points, fault = sum(host.scores.values()), pick_fault()
        # A freeze is noticed sooner or later according to when the last ping was.
        await asyncio.sleep(random.uniform(0, _PING_SECONDS))
        started = now()
        await fault()
        await asyncio.gather(host.ask("lock", locked=True), *map(_be_answered, players[1:]))
        return now() - started, points - sum(host.scores.values())


async def _takeover(database: str, how: Callable[[Server], None]) -> tuple[float, int]:
    def pick_fault() -> _Fault:
        owner = max(cluster.servers, key=connections)
        return lambda: asyncio.to_thread(how, owner)

    with Cluster(database) as cluster:
        return await _outage(cluster.url, pick_fault)


async def _restart() -> tuple[float, int]:
    def restart() -> None:
        server.kill()
        server.start()

    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        return await _outage(server.url, lambda: lambda: asyncio.to_thread(restart))


def _database_cpu_ms(database: str) -> float:
    """Of the processes that serve the store's connections."""
    pids = sql(database, "SELECT pid FROM pg_stat_activity WHERE application_name = 'seethrough'")
    nanoseconds = 0
    for (pid,) in pids:
        with suppress(OSError):
            nanoseconds += int(Path(f"/proc/{pid}/schedstat").read_text().split()[0])
    return nanoseconds / 1e6


async def _saves(database: str, room: StoredRoom, at_once: int) -> dict[str, float | None]:
    """So many rooms each save again as soon as they can, through one server's store."""
    store, waits = PostgresStore(database), []

    async def keep_saving(code: str) -> None:
        await store.create(code, room)
        lease, _ = await store.claim(code)
        while (began := now()) < started + _SAVING_SECONDS * 1000:
            lease = await store.save(lease, room)
            waits.append(now() - began)

    # This opens the connections, which is no part of a save.
    await asyncio.gather(*(store.check() for _ in range(at_once)))
    started, cpu, database_cpu = now(), time.process_time(), _database_cpu_ms(database)
    await asyncio.gather(*(keep_saving(f"{at_once}-{n}") for n in range(at_once)))
    seconds = (now() - started) / 1000
    cpu, database_cpu = time.process_time() - cpu, _database_cpu_ms(database) - database_cpu
    await store.close()
    return {
        f"saves_{at_once}_server_cpu_ms": cpu * 1000 / len(waits),
        f"saves_{at_once}_database_cpu_ms": database_cpu / len(waits),
        f"saves_{at_once}_a_second": len(waits) / seconds,
        f"saves_{at_once}_median_ms": percentile(waits, 50),
        f"saves_{at_once}_p99_ms": percentile(waits, 99),
    }


async def _measure(database: str, repeats: int) -> dict[str, float | None]:
    trials = {
        "kill": lambda: _takeover(database, Server.kill),
        "freeze": lambda: _takeover(database, freeze),
        "restart": _restart,
    }
    waits: dict[str, list[float]] = {name: [] for name in trials}
    figures = {"repeats": repeats, "points_lost": 0}
    for _ in range(repeats):
        for name, trial in trials.items():
            wait, lost = await trial()
            print(f"{name:8}{wait:6.0f} ms, {lost} points lost", flush=True)
            waits[name].append(wait)
            figures["points_lost"] += lost
    for name, times in waits.items():
        figures |= {f"{name}_median_ms": percentile(times, 50), f"{name}_worst_ms": max(times)}

    room = StoredRoom(*sql(database, "SELECT format, body FROM rooms LIMIT 1")[0])
    figures["room_bytes"] = len(room.body.encode())
    for at_once in 1, 16:
        figures |= await _saves(database, room, at_once)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = max(1, parser.parse_args().repeats)
    with Postgres() as postgres:
        figures = asyncio.run(_measure(postgres.url(), repeats))
    print(json.dumps({key: round(value, 2) for key, value in figures.items()}))


if __name__ == "__main__":
    main()
