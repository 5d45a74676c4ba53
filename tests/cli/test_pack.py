"""Listing the built-in deck from the command line."""

import json
import subprocess

from tests.support.server import COMMAND


def check(*options):
    command = [*COMMAND, "pack", "check", *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=30, check=True)


def test_the_deck_is_listed_as_json():
    report = json.loads(check("--json").stdout)
    assert (len(report["enigmas"]), report["warnings"]) == (520, [])
    assert {"answer": "horse", "clue": "Animal", "also": ["pony"]} in report["enigmas"]


def test_the_deck_is_listed_for_people():
    lines = check().stdout.splitlines()
    assert "Animal: horse (or pony)" in lines
    assert lines[-1] == "520 enigmas."
