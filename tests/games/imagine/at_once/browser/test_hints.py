"""An answer's shape shows, and then its first letter, on a phone and on the TV."""

import sys

import pytest
from playwright.sync_api import expect

from tests.games.imagine.at_once.browser.classmates import classmates
from tests.support.server import Server

# The real clock would keep the test waiting for a minute.
_HURRIED = """
import runpy
from seethrough.games.imagine.at_once import showing
showing.TIME_TO_GUESS = 2500
runpy.run_module("seethrough", run_name="__main__")
"""
_NOTE_HINTS = """() => {
    window.hints = [];
    const shape = document.querySelector(".shape");
    new MutationObserver(() => hints.push([...shape.children].map((p) => p.textContent.trim())))
        .observe(shape, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", _HURRIED)) as running:
        yield running


def test_the_shape_shows_and_then_the_first_letter(party):
    with classmates(party, ["Ana", "Ben", "Cy"]) as mates:
        mates.start(own_enigmas=True)
        zoe, tv = party.join("Zoe"), party.tv()
        with zoe.catches("_ _"), tv.catches("_ _"):
            mates.build(invented="ice cream")
            for screen in zoe, tv:
                expect(screen.page.locator(".blanks")).to_have_text("_ _ _ _ _ _ _ _")
                expect(screen.page.locator(".blanks span")).to_have_text(["_ _ _", "_ _ _ _ _"])
                expect(screen.page.locator(".shape [role=status]")).to_have_text(
                    "Hint. Letters: 3 and 5."
                )
            for screen in zoe, tv:
                screen.page.evaluate(_NOTE_HINTS)
        for screen in zoe, tv:
            screen.page.wait_for_function("() => hints.length > 0")
            assert screen.page.evaluate("hints[0]") == [
                "Hint. It starts with i. Letters: 3 and 5.",
                "i _ _ _ _ _ _ _",
            ]
