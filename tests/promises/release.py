"""The released version's own source, from git, and a way to run scripts on it or on this one."""

import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

COMMIT = "02e2984"
ROOT = Path(__file__).parents[2]
SCRIPTS = Path(__file__).parent / "scripts"


class Source:
    """A tree with `src/seethrough`, which comes before the installed package."""

    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def running(self, *arguments):
        with subprocess.Popen(
            [sys.executable, "-u", *arguments],
            env=os.environ | {"PYTHONPATH": str(self.folder / "src"), "PYTHONUTF8": "1"},
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *arguments):
        with self.running(*arguments) as process:
            return output(process)


def output(process):
    """Waits for it to succeed."""
    printed, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    return printed


def unpack(folder, *more):
    archive = folder / "release.zip"
    command = ["git", "archive", "-o", archive, COMMIT, "src", "examples", "docs", *more]
    git = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert git.returncode == 0, (
        f"These tests need commit {COMMIT}. Use a clone with its whole history, or run"
        f" `git fetch --unshallow`. Git said: {git.stderr}"
    )
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    source = Source(folder)
    imported = source.run("-c", "import seethrough; print(seethrough.__file__)")
    assert Path(imported.strip()).is_relative_to(folder)
    return source


PRESENT = Source(ROOT)
