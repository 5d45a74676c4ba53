"""Listing the built-in deck or a file from the command line."""

import json
import subprocess

import pytest

from seethrough.pictures.enigmas import built_in
from tests.support.server import COMMAND

HORSES = list(built_in()["horse"].also)


def check(*options):
    command = [*COMMAND, "pack", "check", *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=30, check=True)


def test_the_deck_is_listed_as_json():
    report = json.loads(check("--json").stdout)
    assert (len(report["enigmas"]), report["warnings"]) == (520, [])
    horse = next(enigma for enigma in report["enigmas"] if enigma["answer"] == "horse")
    assert horse == {"answer": "horse", "clue": "Animal", "also": HORSES, "meaning": ""}


def test_the_deck_is_listed_for_people():
    lines = check().stdout.splitlines()
    assert f"Animal: horse (or {', '.join(HORSES)})" in lines
    assert lines[-1] == "520 enigmas."


def test_a_file_gets_its_best_reading_and_a_warning_that_offers_another(tmp_path):
    file = tmp_path / "ours.txt"
    file.write_text("café\nParis, Texas\ndog\n", encoding="utf-8")
    report = json.loads(check(file, "--json").stdout)
    assert report["enigmas"][0] == {"answer": "café", "clue": "Word", "also": [], "meaning": ""}
    (warning,) = report["warnings"]
    assert "Paris, Texas" in warning
    assert "--answer layout=cells" in warning
    assert "Ours: Texas\n" in check(file, "--answer", "layout=cells", "--clue", "Ours").stdout


def test_a_guessed_encoding_is_told_and_another_can_be_chosen(tmp_path):
    file = tmp_path / "ours.txt"
    file.write_text("café\n", encoding="cp1252")
    report = json.loads(check(file, "--json").stdout)
    assert report["enigmas"][0]["answer"] == "café"
    (warning,) = report["warnings"]
    assert "`--answer encoding=cp1251` (cafй)" in warning
    assert "Word: cafй\n" in check(file, "--answer", "encoding=cp1251").stdout


@pytest.mark.parametrize("command", [("pack", "check"), ("serve", "--host=127.0.0.1", "--pack")])
@pytest.mark.parametrize(("name", "said"), [("gone", "Cannot open"), ("blank", "is empty")])
def test_a_file_that_cannot_be_read_is_named_in_one_line(tmp_path, command, name, said):
    (tmp_path / "blank").touch()
    result = subprocess.run(
        [*COMMAND, *command, tmp_path / name],
        capture_output=True,
        text=True,
        timeout=30,
        check=False,
    )
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert said in line
    assert name in line


def test_a_language_is_proposed_given_or_refused(tmp_path):
    file = tmp_path / "unit.txt"
    file.write_text("le poisson - fish\nla fleur - flower\nle chien - dog", "utf-8")
    assert "`--language fr`" in check(str(file)).stdout
    told = json.loads(check(str(file), "--json", "--language", "fr", "--exact").stdout)
    assert (told["language"], told["exact"]) == ("fr", True)
    with pytest.raises(subprocess.CalledProcessError) as refused:
        check(str(file), "--language", "French")
    assert "“French” is not a language code" in refused.value.stderr
