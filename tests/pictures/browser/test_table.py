"""Handling the cards: by touch, mouse and keyboard, and as the others see it."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, SIZES, eventually
from tests.browser.pointers import Fingers, Mouse, middle
from tests.games.imagine.browser.imagine import begin_turn, gather
from tests.pictures.browser.table import (
    agree,
    board,
    cards,
    lay,
    picture,
    piece,
    pose,
    sees_picked,
    sees_pose,
    sees_stack,
    spot,
)

pytestmark = pytest.mark.animated

LAPTOP = (1366, 768)
# Where the first two cards land, and a corner that neither reaches.
FIRST, SECOND, BARE = (1200, 1200), (1200, 600), (2150, 250)


def practise(party, size):
    ana = party.guest("Ana", size)
    ana.page.goto(party.url)
    ana.press("Try the cards")
    return ana


def card(guest, name):
    return cards(guest).get_by_role("button", name=name, exact=True)


def enlarge(guest):
    """Brings the picked card to its natural size."""
    guest.press("Turn")
    guest.page.get_by_role("slider", name="Size").fill("100")
    guest.press("Turn")


def sees_raised(guest, name, *parts):
    expect(piece(guest, name)).not_to_have_css("filter", "none")
    for part in ("perspective(", *parts):
        eventually(lambda: part in piece(guest, name).locator("svg").get_attribute("style"))  # noqa: B023


@pytest.mark.parametrize(
    ("size", "pointer"), [(PHONE, Fingers), (LAPTOP, Mouse)], ids=["touch", "mouse"]
)
def test_one_pointer_can_do_everything_at_the_practice_table(party, size, pointer):
    ana = practise(party, size)
    hand = pointer(ana)

    def use(tool):
        hand.press(ana.button(tool))

    def at(x, y):
        return spot(ana, x, y)

    hand.press(card(ana, "square"))
    enlarge(ana)
    hand.drag(at(*FIRST), at(1500, 1400))
    sees_pose(ana, "square", x=1500, y=1400)

    # A card pulled from the tray is one step to undo.
    card(ana, "ring").scroll_into_view_if_needed()
    hand.drag(middle(card(ana, "ring")), at(1100, 1400))
    sees_pose(ana, "ring", x=1100, y=1400)
    use("Undo")
    sees_stack(ana, "square")
    use("Redo")
    sees_pose(ana, "ring", x=1100, y=1400)
    hand.tap(at(950, 1400))
    sees_picked(ana, "ring")
    enlarge(ana)

    # The square is picked through the ring's hole, and by a second tap from under its ink.
    hand.tap(at(1260, 1400))
    sees_picked(ana, "square")
    hand.tap(at(1375, 1400))
    sees_picked(ana, "ring")
    hand.tap(at(1375, 1400))
    sees_picked(ana, "square")
    hand.drag(at(1375, 1400), at(1075, 1200))
    sees_pose(ana, "square", x=1200, y=1200)

    use("Front")
    sees_stack(ana, "ring", "square")
    use("Behind")
    sees_stack(ana, "square", "ring")
    use("Mirror")
    expect(piece(ana, "square").locator("svg[style*='scaleX(-1)']")).to_have_count(1)
    hand.drag(middle(ana.page.get_by_title("Drag to turn and resize")), at(960, 1440))
    sees_pose(ana, "square", turn=90, size=50)

    use("3D")
    for dial in ("Lift", "Tilt", "Swing"):
        box = ana.page.get_by_role("slider", name=dial).bounding_box()
        hand.tap((box["x"] + box["width"] - 4, box["y"] + box["height"] / 2))
    sees_raised(ana, "square", "translateZ(30cqw)", "rotateX(80deg)", "rotateY(80deg)")
    for _ in range(3):
        use("Undo")
    expect(piece(ana, "square")).to_have_css("filter", "none")

    use("Group")
    hand.tap(at(825, 1400))
    use("Done")
    hand.tap(at(*BARE))
    sees_picked(ana)
    hand.drag(at(825, 1400), at(825, 1000))
    sees_pose(ana, "square", x=1200, y=800)
    expect(ana.page.get_by_role("slider")).to_have_count(0)
    use("Split")
    hand.drag(at(*BARE), at(400, 1900))
    sees_picked(ana, "square", "ring")

    use("Finger")
    sees_stack(ana, "square", "ring", "finger")
    bin_ = middle(ana.button("Return"))
    hand.tap(bin_)
    sees_stack(ana, "square", "ring")
    hand.tap(bin_)
    use("Clear")
    sees_stack(ana)
    use("Undo")
    sees_stack(ana, "square", "ring")


def test_the_keyboard_can_do_everything_while_waiting_in_the_lobby(party):
    ana = party.host("Ana", "Imagine", size=LAPTOP)
    ana.button("Try the cards").press("Enter")
    table = ana.page.get_by_role("application", name="Table")
    expect(table).to_be_focused()

    def keys(presses):
        for key in presses.split():
            ana.page.keyboard.press(key)

    keys("c Enter ArrowRight Shift+ArrowDown e Shift+E + m")
    sees_pose(ana, "large-circle", x=1230, y=1350, turn=310, size=61)
    keys("w i l")
    sees_raised(ana, "large-circle", "translateZ(3cqw)", "rotateX(10deg)", "rotateY(10deg)")
    keys("s k j c ArrowRight Enter b")
    sees_stack(ana, "small-circle", "large-circle")
    keys("f n")
    sees_picked(ana, "large-circle")
    keys("Shift+N g Escape n Shift+ArrowLeft")
    sees_pose(ana, "large-circle", x=1080)
    sees_pose(ana, "small-circle", x=SECOND[0] - 150)
    keys("g c Shift+Tab Enter")
    sees_stack(ana, "large-circle", "small-circle", "finger")

    # The focus outlives a tool that leaves the screen.
    ana.button("Return").press("Enter")
    expect(table).to_be_focused()
    keys("Control+a Delete")
    sees_stack(ana)
    keys("Control+z Control+z Control+Shift+z")
    sees_stack(ana, "large-circle", "small-circle")

    # The wheel turns a card in mid-drag.
    ana.page.mouse.move(*spot(ana, 1080, 1350))
    ana.page.mouse.down()
    ana.page.mouse.move(*spot(ana, 1300, 1350), steps=3)
    ana.page.mouse.wheel(0, 100)
    sees_pose(ana, "large-circle", turn=315)
    ana.page.mouse.move(*spot(ana, 1500, 1350), steps=3)
    ana.page.mouse.up()
    sees_pose(ana, "large-circle", x=1500, turn=315)

    ana.button("Back").press("Enter")
    expect(table).to_have_count(0)


def test_second_fingers_cancelled_touches_and_a_turned_phone_leave_nothing_stuck(party):
    ana, _, (ben,) = begin_turn(gather(party, "Ana", "Ben"))
    lay(ana, "square", "small circle", "square")
    enlarge(ana)
    fingers = Fingers(ana)

    def at(x, y):
        return spot(ana, x, y)

    # On the same card, it pinches and twists.
    fingers.down(0, at(1000, 1200))
    fingers.down(1, at(1400, 1200))
    fingers.slide({0: at(1200, 900), 1: at(1200, 1500)})
    fingers.up()
    sees_pose(ben, "square", x=1200, y=1200, turn=90, size=150)

    # On the bare table it does too, and the first finger carries on after it lifts.
    fingers.down(0, at(*FIRST))
    fingers.down(1, at(2100, 1200))
    fingers.slide({1: at(1800, 1200)})
    fingers.up(1)
    sees_pose(ana, "square", size=100)
    fingers.slide({0: at(1400, 1600)})
    sees_pose(ana, "square", x=1400, y=1600, size=100)

    # On another card, it moves that one. Then the system takes both touches away.
    fingers.down(1, at(*SECOND))
    fingers.slide({0: at(600, 1800), 1: at(1800, 600)})
    fingers.cancel()
    sees_pose(ben, "square", x=600, y=1800)
    sees_pose(ben, "small-circle", x=1800, y=600)
    agree(ana, ben)

    fingers.down(0, at(600, 1800))
    fingers.slide({0: at(900, 1800)})
    sees_pose(ana, "square", x=900)
    before = picture(ana)
    ana.page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
    expect(ana.page.get_by_title("Drag to turn and resize")).to_be_visible()
    fingers.slide({0: at(2000, 2000)})
    fingers.up()
    assert picture(ana) == before
    fingers.drag(at(1800, 600), at(1200, 600))
    sees_pose(ben, "small-circle", x=1200, y=600)
    ben.page.reload()
    agree(ana, ben)


def test_watchers_see_a_held_card_move_and_latecomers_see_the_table_as_it_is(party):
    ana, _, (ben, cleo) = begin_turn(gather(party, "Ana", "Ben", "Cleo"))
    lay(ana, "square", "fish")
    for key in "mwwi":
        ana.page.keyboard.press(key)
    sees_raised(ben, "fish", "translateZ(6cqw)", "rotateX(10deg)")

    fingers = Fingers(ana)
    fingers.down(0, spot(ana, *FIRST))
    for x in (1500, 1800):
        fingers.slide({0: spot(ana, x, 1700)})
        sees_pose(ben, "square", x=x, y=1700)
    dev = party.join("Dev")
    cleo.page.reload()
    for watcher in (dev, cleo):
        sees_pose(watcher, "square", x=1800, y=1700)
        expect(watcher.page.get_by_label("Your enigma")).to_have_count(0)
    fingers.up()
    ana.press("Finger")
    sees_stack(ben, "square", "fish", "finger")
    agree(ana, ben, cleo, dev)

    before = picture(ana)
    ana.page.reload()
    eventually(lambda: picture(ana) == before)
    Fingers(ana).drag(spot(ana, 1800, 1700), spot(ana, 1800, 1900))
    sees_pose(dev, "square", y=1900)


def test_edge_drags_and_double_taps_never_scroll_zoom_or_select(party):
    ana = party.host("Ana", "Imagine", is_mobile=True)
    ana.press("Try the cards")
    lay(ana, "square")
    fingers = Fingers(ana)
    view = "[scrollY, visualViewport.scale, visualViewport.pageTop, `${getSelection()}`]"
    before = ana.page.evaluate(view)

    fingers.drag(spot(ana, 10, 100), spot(ana, 10, 2300))
    fingers.drag(spot(ana, *FIRST), (PHONE[0] - 1, PHONE[1] - 1))
    sees_pose(ana, "square", y=2400)
    for point in (spot(ana, 2250, 2300), spot(ana, *BARE)):
        fingers.tap(point)
        fingers.tap(point)
    sees_picked(ana)

    def spread(one, other):
        fingers.down(0, one)
        fingers.down(1, other)
        fingers.slide({0: (20, one[1]), 1: (PHONE[0] - 20, other[1])})
        fingers.up()

    spread(spot(ana, 1000, 600), spot(ana, 1400, 600))
    assert ana.page.evaluate(view) == before

    ana.press("Back")
    spread((160, 300), (210, 300))
    ana.page.wait_for_function("visualViewport.scale > 1")


def test_a_turn_fits_every_screen_and_large_ones_have_the_circle(party):
    ana, _, (ben, _) = begin_turn(gather(party, "Ana", "W" * 20, "M" * 20, reduced_motion="reduce"))
    lay(ana, "square")
    sees_pose(ben, "square", x=1200)

    for width, height in SIZES:
        for guest, buttons in ((ana, ["Undo", "Return", "End turn"]), (ben, ["Guess", "Foul"])):
            guest.page.set_viewport_size({"width": width, "height": height})
            for part in (board(guest), *map(guest.button, buttons)):
                expect(part).to_be_in_viewport(ratio=0.99)
            assert not guest.scrolls(), (width, height)
            assert pose(guest, "square") == (*FIRST, 0, 55)

        boxes = (
            cards(ana)
            .get_by_role("button")
            .evaluate_all("all => all.map(card => card.getBoundingClientRect().toJSON())")
        )
        assert min(box["width"] for box in boxes) >= 40, (width, height)
        centre = middle(board(ana))
        radii = [
            math.dist(centre, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
            for box in boxes
        ]
        assert (max(radii) < 1.2 * min(radii)) == (width > 1000), (width, height)
