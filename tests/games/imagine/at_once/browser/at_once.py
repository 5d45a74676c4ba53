"""Plays All at once on real pages."""

from playwright.sync_api import expect

from tests.pictures.browser.table import cards, lay

_CUT_OFF = """(selector) => {
    const table = document.querySelector(".felt, .tv-stage").getBoundingClientRect();
    const found = [...document.querySelectorAll(selector)];
    const outside = ({ left, right, top, bottom }) =>
        left < table.left - 1 || right > table.right + 1 ||
        top < table.top - 1 || bottom > table.bottom + 1;
    return [found.length, found.filter((each) => outside(each.getBoundingClientRect())).length];
}"""


def secrets(guest):
    return guest.page.get_by_role("group", name="Secrets").get_by_role("button")


def enigma(guest):
    return guest.page.get_by_label("Your enigma")


def picture_by(guest, name):
    return guest.page.get_by_label(f"Picture by {name}", exact=True)


def build(guest, *names):
    """Takes the first secret, lays these cards and returns the answer."""
    answer = secrets(guest).first.inner_text().strip()
    secrets(guest).first.click()
    expect(enigma(guest)).to_have_text(answer)
    expect(cards(guest).get_by_role("button")).to_have_count(61)
    lay(guest, *names)
    return answer


def next_maker(watcher, number):
    """Waits for that picture on a screen without a seat, and returns its maker's name."""
    watcher.sees(f"Picture {number} of")
    label = watcher.page.get_by_role("figure").get_attribute("aria-label")
    return label.removeprefix("Picture by ")


def shows_whole(guest, selector, count):
    expect(guest.page.locator(selector)).to_have_count(count)
    assert guest.page.evaluate(_CUT_OFF, selector) == [count, 0]
    assert not guest.scrolls()
