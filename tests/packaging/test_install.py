"""The package installs and plays outside the checkout, on a machine with no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import uv

from tests.browser.party import Party
from tests.games.invisible.browser.invisible import win
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    """Runs a command that can find git and the basic tools, but not Node or our own deno."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "git-upload-pack", "sh", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    environment = os.environ | {"PATH": str(tools), "UV_NATIVE_TLS": "1"}

    def run(*command, cwd=tmp_path):
        done = subprocess.run(
            command, check=False, cwd=cwd, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def repository(tmp_path, run):
    """The working tree as a fresh repository, with nothing built in it."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=t@test", "commit", "-m", "Copy", cwd=copy)
    return copy


def assert_plays(browser, environment, data):
    with Server(data, command=[environment / "bin/seethrough"]) as server:
        ana = Party(browser, server).host("Ana")
        ana.press("Start game")
        win(ana)
        ana.sees_scores(Ana=1)


def test_pip_installs_it_from_a_git_url(browser, tmp_path, run, repository):
    run(sys.executable, "-m", "venv", "installed")
    run("installed/bin/pip", "install", "--no-compile", f"git+{repository.as_uri()}")
    shutil.rmtree(repository)
    assert_plays(browser, tmp_path / "installed", tmp_path / "data")


def test_uv_builds_a_wheel_and_installs_it(browser, tmp_path, run, repository):
    run(uv.find_uv_bin(), "build", "--python", sys.executable, "--out-dir", "dist", repository)
    shutil.rmtree(repository)
    run(uv.find_uv_bin(), "venv", "--python", sys.executable, "installed")
    (wheel,) = tmp_path.glob("dist/*.whl")
    run(uv.find_uv_bin(), "pip", "install", "--python", "installed", wheel)
    assert_plays(browser, tmp_path / "installed", tmp_path / "data")
