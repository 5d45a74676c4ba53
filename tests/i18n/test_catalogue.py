"""The message catalogue covers what the server can say, and the page says nothing else."""

import re
from pathlib import Path

from seethrough.i18n import catalogue, later_parts
from seethrough.kernel.typed_text import checked_text

ROOT = Path(__file__).parents[2]


def found(pattern, folder, glob):
    files = [file for file in (ROOT / folder).rglob(glob) if "node_modules" not in file.parts]
    assert files
    return {match for file in files for match in re.findall(pattern, file.read_text("utf-8"))}


def test_every_refusal_is_explained():
    codes = found(r'(?:Refusal|Refused|dismiss)\("(\w+)"', "src", "*.py")
    assert "name_taken" in codes
    assert {f"refused.{code}" for code in codes} - catalogue("en").keys() == set()


def test_every_refusal_of_typed_text_is_explained():
    kinds = found(r'checked_text\([^,()]+, "(\w+)"', "src", "*.py")
    assert kinds >= {"name", "guess", "enigma", "clue"}
    codes = {checked_text(typed, kind, 3).code for kind in kinds for typed in ("", "long", "a\0")}
    assert {code.split("_", 1)[1] for code in codes} == found(r"\{what\}_(\w+)", "src", "*.py")
    assert {f"refused.{code}" for code in codes} - catalogue("en").keys() == set()


def test_the_first_scripts_name_no_message_that_comes_later():
    page = ROOT / "src/seethrough/web/page"
    scripts = re.findall(r'"\./([^"]+\.js)"', (page / "index.html").read_text("utf-8"))
    code = "".join((page / name).read_text("utf-8") for name in scripts)
    assert '"start_game"' in code
    assert later_parts()
    assert [key for key in later_parts() if f'"{key}"' in code] == []


def test_the_page_has_no_words_of_its_own():
    between_tags = r"(?<![=\-])>\s*([A-Za-z][A-Za-z ,.!?…]+?)\s*</"
    in_labels = r'\b(?:aria-label|label|title|alt|placeholder)="([^"]+)"'
    words = found(between_tags, "client", "*.tsx") | found(in_labels, "client", "*.tsx")
    assert words == {"seethrough"}
