"""Runs the real server again and again, each time with a SIGKILL before one of its SQL writes.

A line of input is JSON: which write is fatal, from 1 or else 0 for none, and the arguments. Each
server is a fork of this process, which spares it the imports and the word lists.
"""

import gc
import json
import os
import re
import signal
import sqlite3
import sys
from itertools import count

import psycopg

from seethrough.cli import app
from seethrough.games.registry import GAMES

_WRITE = re.compile(
    r"\s*(CREATE|ALTER|DROP|INSERT|UPDATE|DELETE|WITH|COMMIT|PRAGMA user_version =)"
)
# Clearing out old things goes on beside the migration, and would make the count a matter of luck.
_EXPIRY = re.compile(r"DELETE FROM \w+ WHERE \w+ < ")


def doom(fatal):
    """A kill before a read would leave the same database as one before the next write."""
    writes, last = count(1), ""

    def before(statement):
        nonlocal last
        if statement != "COMMIT":
            last = statement
        if _WRITE.match(statement) and not _EXPIRY.match(last) and next(writes) == fatal:
            print("fatal", *statement.split()[:9], flush=True)
            os.kill(os.getpid(), signal.SIGKILL)

    connect, execute, leave = sqlite3.connect, psycopg.Cursor.execute, psycopg.Transaction.__exit__

    def traced_connect(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(before)
        return connection

    def traced_execute(cursor, statement, *arguments, **options):
        before(statement if isinstance(statement, str) else statement.decode())
        return execute(cursor, statement, *arguments, **options)

    def traced_leave(transaction, *failure):
        before("COMMIT")
        return leave(transaction, *failure)

    sqlite3.connect = traced_connect
    psycopg.Cursor.execute = traced_execute
    psycopg.Transaction.__exit__ = traced_leave


def main():
    for game in GAMES.values():
        if game.preload:
            game.preload("en")
    gc.freeze()
    for line in sys.stdin:
        fatal, arguments = json.loads(line)
        if (child := os.fork()) == 0:
            print("pid", os.getpid(), flush=True)
            doom(fatal)
            app(arguments)
        print("ended", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
