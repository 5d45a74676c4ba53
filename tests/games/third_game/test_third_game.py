"""A new game takes one folder and one registry line on each side. This adds one to a copy."""

import csv
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import deno
import pytest
from playwright.sync_api import expect

from tests.browser.party import Party, saved
from tests.support.server import COMMAND, Server

HERE = Path(__file__).parent
ROOT = HERE.parents[2]

pytestmark = [pytest.mark.programs, pytest.mark.timeout(600)]


def run(copy, *command, within="."):
    environment = os.environ | {"PYTHONPATH": str(copy / "src")}
    ran = subprocess.run(
        command, cwd=copy / within, env=environment, capture_output=True, text=True, check=False
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def add_line(file, line, *, after):
    text = file.read_text(encoding="utf-8")
    assert text.count(after) == 1
    file.write_text(text.replace(after, f"{after}\n{line}"), encoding="utf-8")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in "src", "client", "tools", "tests":
        shutil.copytree(ROOT / folder, copy / folder, symlinks=True)
    shutil.copy(ROOT / "pyproject.toml", copy)

    games = copy / "src" / "seethrough" / "games"
    shutil.copytree(HERE / "server", games / "bigger")
    add_line(games / "registry.py", '    "bigger",', after='    "imagine",')
    games = copy / "client" / "games"
    shutil.copytree(HERE / "page", games / "bigger")
    add_line(
        games / "registry.ts",
        'export { bigger } from "./bigger/index.tsx";',
        after='"./imagine/index.ts";',
    )
    return copy


def test_it_gets_the_contract_suite(copy):
    suite = "tests/games/test_contract.py"
    tests = len(re.findall("^def test_", (ROOT / suite).read_text(encoding="utf-8"), re.MULTILINE))
    assert f"{tests} passed" in run(copy, sys.executable, "-m", "pytest", suite, "-k", "bigger")


def test_it_gets_its_types_on_the_page(copy):
    run(copy, sys.executable, "tools/page_types.py")
    run(copy, deno.find_deno_bin(), "check", "main.tsx", within="client")


def test_it_gets_a_lobby_entry_bots_and_results(copy, browser, tmp_path):
    run(copy, sys.executable, "tools/build_page.py")
    with Server(tmp_path, command=("env", f"PYTHONPATH={copy / 'src'}", *COMMAND)) as server:
        party = Party(browser, server)
        ana = party.host("Ana", "Bigger")
        expect(ana.page.get_by_role("radio", name="Bigger")).to_be_checked()
        ana.press("Start game")
        numbers = ana.page.get_by_role("button", name=re.compile(r"^\d+$"))
        for round_ in 1, 2, 3:
            ana.sees(f"Round {round_}:")
            ana.press(str(max(map(int, numbers.all_inner_texts()))))
        ana.sees_scores(Ana=3)

        ana.press("Lobby")
        ana.press("Add bot")
        ana.press("Start game")
        ana.sees("Bolt wins")
        ana.press("Past games")
        results = saved(ana, "Download results (CSV)").path().read_text(encoding="utf-8-sig")
        ana.page.context.close()
    rows = csv.DictReader(io.StringIO(results))
    assert [(row["game"], row["player"], row["score"], row["picks"]) for row in rows] == [
        ("bigger", "Ana", "3", "3"),
        ("bigger", "Bolt", "3", "3"),
        ("bigger", "Ana", "0", "0"),
    ]
    assert party.errors == []
