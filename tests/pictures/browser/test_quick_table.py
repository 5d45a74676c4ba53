"""The tray's shelves, and stretch and loops as everybody sees them."""

import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from tests.browser.party import PHONE, TABLET, eventually, saved
from tests.browser.pointers import Fingers, middle
from tests.games.imagine.browser.imagine import begin_turn, gather
from tests.pictures.browser.table import agree, cards, lay, piece, sees_pose, spot

pytestmark = pytest.mark.animated

_IN_SIGHT = """buttons => buttons.filter((button) => {
  const { left, right } = button.getBoundingClientRect();
  return left >= 0 && right <= innerWidth;
}).map((button) => button.ariaLabel)"""
_LOOPS = """piece => piece.getAnimations()
  .filter((animation) => animation.effect.getTiming().iterations === Infinity)
  .map((animation) => animation.effect.getKeyframes().at(-1))
  .map(({ translate, rotate }) => [Math.round(parseFloat(translate)), rotate])"""
_LOOP_LENGTHS = """piece => piece.getAnimations().map((animation) => animation.effect.getTiming())
  .filter(({ iterations }) => iterations === Infinity).map(({ duration }) => duration)"""


def test_every_card_is_behind_one_tab_and_one_touch_takes_it_to_its_place(party):
    ana = party.guest("Ana")
    ana.page.goto(party.url)
    ana.press("Try the cards")
    expect(cards(ana).get_by_role("button")).to_have_count(61)
    seen = set()
    for tab in ana.page.get_by_role("group", name="Kinds of card").get_by_role("button").all():
        tab.tap()
        seen.update(cards(ana).get_by_role("button").evaluate_all(_IN_SIGHT))
    assert len(seen) == 61

    fingers = Fingers(ana)
    x, y = middle(ana.button("Lines"))
    fingers.down(0, (x, y))
    fingers.slide({0: (x, y - 20)})
    spiral = cards(ana).get_by_role("button", name="spiral")
    fingers.slide({0: middle(spiral)}, steps=1)
    expect(spiral).to_have_attribute("data-chosen", "")
    for place in (700, 2600), (700, 800):
        fingers.slide({0: spot(ana, *place)}, steps=1)
    fingers.slide({0: middle(ana.page.locator(".knob.offered"))}, steps=1)
    fingers.slide({0: spot(ana, 700, 1520)})
    fingers.up()
    sees_pose(ana, "spiral", x=700, y=800, turn=90, size=110)

    lay(ana, "fish")
    ana.button("Recent").tap()
    recent = ana.page.get_by_role("group", name="Recent").get_by_role("button")
    eventually(lambda: recent.evaluate_all(_IN_SIGHT) == ["Again: fish", "Again: spiral"])


@pytest.mark.parametrize("size", [PHONE, (390, 844), (667, 375), TABLET])
def test_cards_and_motions_are_a_fingers_width_and_no_motion_is_out_of_sight(party, audit, size):
    ana = party.guest("Ana", size=size)
    ana.page.goto(party.url)
    ana.press("Try the cards")
    lay(ana, "star")
    for motion in ana.page.get_by_role("group", name="Loop").get_by_role("button").all():
        expect(motion).to_be_in_viewport(ratio=0.99)
    audit(ana, "Travel")


def test_stretch_and_loops_reach_watchers_the_gallery_and_the_gif(party):
    ana, _, (ben,) = begin_turn(gather(party, "Ana", "Ben"))

    def loops(guest, card):
        return piece(guest, card).evaluate(_LOOPS)

    lay(ana, "star")
    for key in "xxoo":
        ana.page.keyboard.press(key)
    eventually(lambda: loops(ben, "star") == [[0, "360deg"]])
    expect(piece(ben, "star").locator("[style*='scaleY(0.8']")).to_have_count(1)

    lay(ana, "square")
    for name, ms in ("Bob", 1200), ("Spin", 2400), ("Shake", 300), ("Pulse", 800), ("Travel", 2400):
        ana.button(name).tap()
        expect(ana.button(name)).to_have_attribute("aria-pressed", "true")
        eventually(lambda ms=ms: piece(ben, "square").evaluate(_LOOP_LENGTHS) == [ms])
    ana.button("Still").tap()
    eventually(lambda: loops(ben, "square") == [])
    ana.press("Record")
    Fingers(ana).drag(spot(ana, 1200, 600), spot(ana, 1800, 600))
    eventually(lambda: loops(ben, "square") == [[60, "0deg"]])
    sees_pose(ben, "square", x=1200, y=600)
    agree(ana, ben)

    ben.page.emulate_media(reduced_motion="reduce")
    ben.page.reload()
    agree(ana, ben)
    assert loops(ben, "star") == []

    ana.press("Someone said it")
    ana.page.get_by_role("dialog").get_by_role("button", name="Ben").click()
    ana.sees_scores(Ana=1, Ben=1)
    ana.end_game()
    ana.page.locator(".album-card").scroll_into_view_if_needed()
    star = ana.page.locator('li [data-card="star"]')
    assert eventually(lambda: star.evaluate(_LOOPS)) == [[0, "360deg"]]
    ana.page.get_by_role("button", name="Replay:").click()
    with Image.open(saved(ana, "Save GIF").path()) as gif:
        frames = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)]
    assert len(set(frames[-20:])) == 20, "The finished picture goes on moving."
