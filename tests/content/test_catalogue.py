"""The message catalogue covers what the server can say, and the page says nothing else."""

import re
from pathlib import Path

from seethrough.content.words import catalogue

ROOT = Path(__file__).parents[2]


def found(pattern, folder, glob):
    files = [file for file in (ROOT / folder).rglob(glob) if "node_modules" not in file.parts]
    assert files
    return {match for file in files for match in re.findall(pattern, file.read_text("utf-8"))}


def test_every_refusal_is_explained():
    codes = found(r'(?:Refusal|Refused|dismiss)\("(\w+)"', "src", "*.py")
    assert "name_taken" in codes
    assert {f"refused.{code}" for code in codes} - catalogue("en").keys() == set()


def test_the_page_has_no_words_of_its_own():
    between_tags = r"(?<![=\-])>\s*([A-Za-z][A-Za-z ,.!?…]+?)\s*</"
    in_labels = r'\b(?:aria-label|label|title|alt|placeholder)="([^"]+)"'
    words = found(between_tags, "client", "*.tsx") | found(in_labels, "client", "*.tsx")
    assert words == {"seethrough"}
