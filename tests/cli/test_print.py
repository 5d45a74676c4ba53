"""Making a PDF from the command line."""

import subprocess
import sys
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from seethrough.cli import app
from seethrough.games.registry import GAMES
from tests.support.pdf import hide_system_fonts, pages, words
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
        (["imagine", "--pack", "absent.txt"], "absent.txt"),
        (["invisible", "--pack", "words.txt"], "`invisible` has no enigmas"),
    ],
)
def test_a_mistake_gets_a_message_and_no_file(run, tmp_path, options, message):
    done = run(*options)
    assert done.returncode == 1
    assert message in done.stderr
    assert list(tmp_path.glob("*.pdf")) == []


def test_enigma_cards_come_from_a_pack(run, tmp_path):
    (tmp_path / "ours.csv").write_text("answer;clue\nżółw 🐢;Pet\nthe blue tent;Holiday\n", "utf-8")
    done = run("imagine", "--pack", "ours.csv")
    assert "without their emoji: 1" in done.stderr
    card = words(pages((tmp_path / "imagine.pdf").read_bytes())[6])
    assert "Pet żółw" in card
    assert "Holiday the blue tent" in card


def test_a_letter_that_the_fonts_lack_is_named_with_its_entry(run, tmp_path, monkeypatch):
    hide_system_fonts(tmp_path, monkeypatch)
    (tmp_path / "ours.txt").write_text("cat\nsushi 寿司\n月\n", "utf-8")
    done = run("imagine", "--pack", "ours.txt")
    assert done.returncode == 1
    assert "The letter “寿” in “sushi 寿司” cannot be printed" in done.stderr
    assert "2 entries" in done.stderr
    assert list(tmp_path.glob("*.pdf")) == []


def test_a_game_without_paper_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(GAMES, "imagine", replace(GAMES["imagine"], offers=()))
    done = CliRunner().invoke(app, ["print", "imagine"])
    assert done.exit_code == 1
    assert "`imagine` has no paper edition. Choose from: invisible" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_server_starts_without_the_pdf_libraries():
    loaded = "import sys, seethrough.cli, seethrough.web.server; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", loaded], text=True).split()
    assert not {"typst", "pypdf"} & set(modules)
