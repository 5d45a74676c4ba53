"""The rules do no I/O in a step, so a judge that has been preloaded must do none."""

import json
import subprocess
import sys

import pytest

from seethrough.i18n import LANGUAGES
from seethrough.pictures.enigmas import built_in
from tests.judge.test_languages import LOOK_ALIKE, NOT_RIGHT, RIGHT, TYPOS, cases

PROGRAM = """
import json, sys
from seethrough.judge import judge
from seethrough.judge.lexicon import preload

language, preloads, pairs = json.load(sys.stdin)
if preloads:
    preload(language)
touched = []
EVENTS = {"open", "import", "os.listdir", "os.scandir"}
sys.addaudithook(lambda event, what: event in EVENTS and touched.append(str(what[0])))
for answer, guess in pairs:
    judge(answer, guess, language=language)
print(json.dumps(touched))
"""
EXAMPLES = [case[1:] for each in (RIGHT, NOT_RIGHT, LOOK_ALIKE, TYPOS) for case in cases(each)]
# Libraries load their tables by blocks of Unicode, so every block has some letters here.
EVERY_SCRIPT = "".join(map(chr, range(0, 0x20000, 16)))


def touched_while_judging(language, pairs, *, preloads):
    program = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        input=json.dumps([language, preloads, pairs]),
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(program.stdout)


@pytest.mark.parametrize("language", [*LANGUAGES, "uk"])
def test_after_preloading_no_guess_opens_a_file_or_imports_a_module(language):
    answers = [enigma.answer for enigma in built_in(language).values()][::4]
    slips = [(answer, f"{answer[:2]}{answer[3:-1]}a") for answer in answers]
    pairs = [*EXAMPLES, *slips, ("cat", EVERY_SCRIPT)]
    assert touched_while_judging(language, pairs, preloads=True) == []


def test_without_preloading_the_first_guess_loads_the_language():
    touched = touched_while_judging("en", [("dolphin", "dolfin")], preloads=False)
    assert any(path.endswith("en.json.gz") for path in touched)
