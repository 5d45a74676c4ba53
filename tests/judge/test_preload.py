"""The rules do no I/O in a step, so a judge that has been preloaded must do none."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from spellchecker import SpellChecker

from seethrough.i18n import LANGUAGES
from seethrough.judge.grammar import grammar_of
from seethrough.pictures.enigmas import built_in
from tests.judge.test_languages import LOOK_ALIKE, NOT_RIGHT, RIGHT, TYPOS, cases

PROGRAM = """
import json, sys
EVENTS = {"open", "import", "os.listdir", "os.scandir"}
stages = [[]]
sys.addaudithook(lambda event, what: event in EVENTS and stages[-1].append(str(what[0])))
language, pairs = json.load(sys.stdin)

from seethrough.judge import judge, lexicon, mixed, spelling
spelling.key("the cat", "en")
stages.append([])
lexicon.preload(language)
stages.append([])
for answer, guess in pairs:
    judge(answer, guess, language=language)
    mixed.judge_own_words([answer], guess, mixed.Languages(language, language, [language]))
print(json.dumps(stages))
"""
EXAMPLES = [case[1:] for each in (RIGHT, NOT_RIGHT, LOOK_ALIKE, TYPOS) for case in cases(each)]
# Libraries load their tables by blocks of Unicode, so every block has some letters here.
EVERY_SCRIPT = "".join(map(chr, range(0, 0x20000, 16)))


def word_lists(paths):
    return {Path(path).name.removesuffix(".json.gz") for path in paths if path.endswith(".gz")}


@pytest.mark.parametrize("language", [*LANGUAGES, "uk"])
def test_word_lists_load_when_asked_for_and_then_no_guess_opens_a_file(language):
    answers = [enigma.answer for enigma in built_in(language).values()][::4]
    slips = [(answer, f"{answer[:2]}{answer[3:-1]}a") for answer in answers]
    program = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        input=json.dumps([f"{language}-CA", [*EXAMPLES, *slips, ("cat", EVERY_SCRIPT)]]),
        capture_output=True,
        text=True,
        check=True,
    )
    importing, preloading, judging = json.loads(program.stdout)
    needed = {language, *grammar_of(language).borrows_from} & set(SpellChecker.languages())
    assert word_lists(importing) == set()
    assert word_lists(preloading) == (needed if grammar_of(language).code else set())
    assert judging == []
