"""Making a PDF from the command line."""

import subprocess
import sys

import pytest

from tests.support.pdf import pages, words
from tests.support.server import COMMAND


@pytest.fixture
def run(tmp_path):
    def printing(*options):
        command = [*COMMAND, "print", *options]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=120, check=False, cwd=tmp_path
        )

    return printing


def test_a_box_is_written_in_the_language_and_on_the_paper_asked_for(run, tmp_path):
    done = run("invisible", "-o", "box.pdf", "--paper", "Letter", "--language", "fr")
    assert (done.returncode, done.stderr) == (0, "")
    assert "box.pdf: 19 pages" in done.stdout
    first = pages((tmp_path / "box.pdf").read_bytes())[0]
    assert first.mediabox.width == 612
    assert "Les règles" in words(first)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["imagine", "--language", "xx"], "Choose from: de, en"),
        (["imagine", "-o", "nowhere/box.pdf"], "Cannot write nowhere"),
    ],
)
def test_a_mistake_gets_a_message_and_no_file(run, tmp_path, options, message):
    done = run(*options)
    assert done.returncode == 1
    assert message in done.stderr
    assert list(tmp_path.glob("*.pdf")) == []


def test_the_server_starts_without_the_pdf_libraries():
    loaded = "import sys, seethrough.cli, seethrough.web.server; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", loaded], text=True).split()
    assert not {"reportlab", "fontTools"} & set(modules)
