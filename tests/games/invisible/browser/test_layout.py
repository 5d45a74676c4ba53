"""Invisible's table fits every screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.links import extras
from tests.browser.party import SIZES
from tests.games.invisible.browser.invisible import card, tokens

_BOXES = "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 1 and down > 1


@pytest.mark.parametrize("variant", ["Classic", "The Risk of Speed"])
def test_the_whole_table_fits_every_screen_with_eight_long_names(party, variant):
    ana = party.host("W" * 20, reduced_motion="reduce")
    with extras(party, *("M" * 19 + str(number) for number in range(7))):
        ana.choose("No limit")
        ana.choose(variant)
        ana.press("Start game")
        expect(card(ana)).to_be_visible()

        for width, height in SIZES:
            ana.page.set_viewport_size({"width": width, "height": height})
            ring = tokens(ana).evaluate_all(_BOXES)
            boxes = [*ring, *card(ana).evaluate_all(_BOXES), *ana.score_items.evaluate_all(_BOXES)]
            assert len(boxes) == 16 + 1 + 8
            assert not ana.scrolls()
            assert min(box["width"] for box in ring) >= 44, (width, height)
            assert not any(overlap(a, b) for a, b in combinations(boxes, 2)), (width, height)
            for box in boxes:
                assert 0 <= box["left"] < box["right"] <= width, (width, height)
                assert 0 <= box["top"] < box["bottom"] <= height, (width, height)
