"""Runs a real PostgreSQL on loopback, unprivileged, in a folder that goes with it."""

import secrets
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import psycopg

from tests.support.programs import give_up_root, program

_PATIENCE_SECONDS = 60


class Postgres(ExitStack):
    """Starts on a free port, and comes back on the same one after a stop."""

    def __enter__(self):
        self._programs = Path(program("initdb")).resolve().parent
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._numbers = count(1)
        self.password = secrets.token_hex(12)
        (self._folder / "password").write_text(self.password)
        self._as_owner = {"cwd": self._folder, **give_up_root(self._folder)}
        options = "-D data -U seethrough --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        made = subprocess.run(
            [self._programs / "initdb", *options.split()],
            capture_output=True,
            text=True,
            check=False,
            **self._as_owner,
        )
        assert made.returncode == 0, made.stderr
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.process = None
        self.callback(self.stop)
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def url(self, name="postgres"):
        return f"postgresql://seethrough:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """The URL of an empty one."""
        name = f"party{next(self._numbers)}"
        sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self):
        """Does nothing if it is running."""
        if self.process:
            return
        log = self._folder / "log"
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        with log.open("a") as errors:
            self.process = subprocess.Popen(
                [self._programs / "postgres", *options.split()], stderr=errors, **self._as_owner
            )
        until = time.monotonic() + _PATIENCE_SECONDS
        while psycopg.pq.PGconn.ping(self.url().encode()) != psycopg.pq.Ping.OK:
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < until, log.read_text()
            time.sleep(0.02)

    def stop(self):
        """As in a crash: the next start recovers from the write-ahead log."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()
            self.process = None


def sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []
