"""Lays cards on a real page's table, and reads how they lie."""

import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.party import eventually

IN_PLAY = ":is(.felt, .tv-stage)"


def cards(guest):
    return guest.page.get_by_role("group", name="Cards", exact=True)


def lay(guest, *names):
    for name in names:
        cards(guest).get_by_role("button", name=name, exact=True).click()


def piece(guest, card):
    return guest.page.locator(f'{IN_PLAY} .piece[data-card="{card}"]')


def sees_piece(guest, card):
    expect(piece(guest, card)).to_be_visible()


def picture(guest):
    """Each piece's card and how it lies, back to front, in units that owe nothing to the screen."""
    return guest.page.locator(f"{IN_PLAY} .piece").evaluate_all(
        "pieces => pieces.map(piece => [piece.dataset.card, piece.style.transform,"
        " piece.firstChild.style.transform])"
    )


def agree(giver, *others):
    eventually(lambda: all(picture(other) == picture(giver) for other in others))


class Pose(NamedTuple):
    """In table units, of which the board has 2400 and a card 1000, and in degrees and percent."""

    x: float
    y: float
    turn: float
    size: float


def pose(guest, card):
    place, shape = piece(guest, card).evaluate(
        "piece => [piece.style.transform, piece.firstChild.style.transform]"
    )
    x, y = (round(float(share) * 24) for share in re.findall(r"([-\d.e]+)cqw", place))
    turn, scale = re.search(r"rotate\((\S+)deg\) scale\((\S+)\)", shape).groups()
    return Pose(x, y, float(turn), round(float(scale) * 100))


def sees_pose(guest, card, within=15, **expected):
    """The default allows for a pixel or two."""
    eventually(
        lambda: all(
            abs(getattr(pose(guest, card), key) - value) <= (within if key in ("x", "y") else 2)
            for key, value in expected.items()
        )
    )


def sees_stack(guest, *back_to_front):
    eventually(lambda: tuple(card for card, *_ in picture(guest)) == back_to_front)


def sees_picked(guest, *back_to_front):
    picked = guest.page.locator(".piece[data-selected]")
    names = "pieces => pieces.map(piece => piece.dataset.card)"
    eventually(lambda: tuple(picked.evaluate_all(names)) == back_to_front)


def board(guest):
    return guest.page.locator(f"{IN_PLAY} .board")


def spot(guest, x, y):
    """Where a place on the table is on this screen."""
    box = board(guest).bounding_box()
    return box["x"] + box["width"] * x / 2400, box["y"] + box["height"] * y / 2400
