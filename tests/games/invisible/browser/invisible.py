"""Plays Invisible from what a page shows."""

import re

from playwright.sync_api import expect

CARD = re.compile(r"^(Wizard|Witch) with: ")
OPEN_RACE = '[data-phase="face_up"]:not([data-out]):not(:has([data-state]))'


def card(guest):
    return guest.page.get_by_role("img", name=CARD)


def tokens(guest):
    return guest.page.get_by_role("group", name="Tokens").get_by_role("button")


def token(guest, name):
    return tokens(guest).and_(guest.button(name))


def look(guest):
    """Waits for a card that this guest has not touched, and returns a right and a wrong token."""
    expect(guest.page.locator(OPEN_RACE)).to_be_visible()
    label, names = guest.page.evaluate(
        """() => new Promise((resolve) => requestAnimationFrame(() => resolve([
            document.querySelector('[role=img][aria-label*=" with: "]').ariaLabel,
            [...document.querySelectorAll('[aria-label=Tokens] button')].map((b) => b.ariaLabel),
        ])))"""
    )
    showing = set(CARD.sub("", label).split(", ")) - {"nothing"}
    missing = set(names) - showing - {"Eye"}
    (right,) = next((odd for odd in (missing, showing) if len(odd) == 1), {"Eye"})
    return right, next(name for name in names if name != right)


def win(guest):
    right, _ = look(guest)
    with guest.catches("You got it!"):
        token(guest, right).click()


def miss(guest):
    token(guest, look(guest)[1]).click()
