"""`make cluster`: PostgreSQL, two servers and nginx on loopback, until Ctrl-C."""

import argparse
import signal
import sys
from contextlib import suppress

import pytest

from tests.support.cluster import Cluster
from tests.support.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="nginx's. The default is a free one.")
    port = parser.parse_args().port
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, _stop)
    with (
        suppress(KeyboardInterrupt),
        Postgres() as postgres,
        Cluster(postgres.url(), port=port) as cluster,
    ):
        print(f"\n  Open {cluster.url}\n")
        for server in cluster.servers:
            print(f"  Server: process {server.process.pid}, {server.url}/metrics")
        print("\n  Kill one in mid-game to see the other take over.")
        print("  Ctrl-C stops everything and erases the database.", flush=True)
        while True:
            signal.pause()


def _stop(*_: object) -> None:
    # make passes a signal on, and a second one would cut the cleaning short.
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


if __name__ == "__main__":
    try:
        main()
    except (pytest.skip.Exception, OSError) as problem:
        sys.exit(f"Cannot start the cluster. {problem}")
