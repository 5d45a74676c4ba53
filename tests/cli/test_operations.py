"""What an operator reads and sets: metrics, logs and the environment."""

import json
import os
import signal
import subprocess
from datetime import datetime

from seethrough.store.sqlite import FILE_NAME
from tests.support.cluster import metrics
from tests.support.phone import Phones, secret_of
from tests.support.server import COMMAND, Server


async def test_metrics_count_rooms_sockets_commands_and_saves(server, phones):
    before = metrics(server)
    assert (before["seethrough_rooms"], before["seethrough_connections"]) == (0, 0)
    ana = await phones.host("Ana")
    await phones.join(ana.code, "Ben")
    after = metrics(server)
    assert (after["seethrough_rooms"], after["seethrough_connections"]) == (1, 2)
    assert after["seethrough_commands_total"] == 1
    assert after["seethrough_save_seconds_count"] >= 1
    assert after["seethrough_save_seconds_sum"] > 0
    assert after["process_resident_memory_bytes"] > 0


async def test_settings_come_from_the_environment_and_logs_can_be_json(tmp_path, monkeypatch):
    for name, value in {
        "LOG_FORMAT": "json",
        "LIMIT": "rooms=1 room_days=2",
        "PUBLIC_URL": "https://party.test/games/",
        "TRUSTED_PROXY": "127.0.0.1 10.0.0.0/8",
        "PORT": "not used, since the option wins",
    }.items():
        monkeypatch.setenv(f"SEETHROUGH_{name}", value)
    with Server(tmp_path) as server:
        assert "https://party.test/games/" in server.welcome
        async with Phones(server) as phones:
            second = await phones.dial(await phones.open_room("Ben"))
            ana = await phones.host("Ana")
            await second.hello("Ben")
            assert (await second.expect("goodbye"))["code"] == "server_full"
        assert metrics(server)["seethrough_limits_met_total:rooms"] == 1
        logged = server.errors()
    entry = next(e for e in map(json.loads, logged.splitlines()) if e.get("room") == ana.code)
    assert (entry["level"], entry["message"]) == ("info", f"Room {ana.code} is in memory.")
    assert datetime.fromisoformat(entry["time"]).tzinfo
    assert secret_of("Ana") not in logged


def test_the_bare_command_reads_the_environment_too(tmp_path):
    settings = {"HOST": "127.0.0.1", "PORT": "0", "DATA": str(tmp_path)}
    environment = os.environ | {f"SEETHROUGH_{name}": value for name, value in settings.items()}
    environment["BROWSER"] = "true"
    with subprocess.Popen(COMMAND, env=environment, stdout=subprocess.PIPE, text=True) as process:
        address = next((line for line in process.stdout if "http://" in line), "")
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert "Open http://" in address
    assert ":8000/" not in address
    assert (process.returncode, (tmp_path / FILE_NAME).exists()) == (0, True)
