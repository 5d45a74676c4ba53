"""WCAG 2.2 AA: every screen passes axe, and both games play without a pointer, sight or colour."""

import io
from itertools import combinations

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser import imagine
from tests.browser.invisible import card, look, miss, token, tokens, win
from tests.browser.party import TABLET, eventually

_FINDINGS = """async () => {
    for (const animation of document.getAnimations()) animation.cancel();
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    const grave = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));

    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    // WCAG exempts a link in a sentence.
    const small = [...scope.querySelectorAll("button, input, select, summary, a.button")]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .map((control) => control.closest("label") ?? control)
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((t) => `${t.offsetWidth} by ${t.offsetHeight}: ${t.ariaLabel ?? t.textContent}`);
    const wide = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
    return [...grave, ...small, ...wide];
}"""

# A screen reader speaks what changes inside a live region, and an alert as it appears.
_LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        const region = element?.closest("[aria-live], [role=status], [role=alert]");
        const added = [...addedNodes].filter((node) => node instanceof Element);
        const alerts = added.flatMap((node) => [...node.querySelectorAll("[role=alert]")]);
        for (const spoken of [region, ...alerts]) if (spoken) heard.push(spoken.textContent);
    }
}).observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.fixture
def audit():
    """Checks a screen once this text is on it. A test's findings are reported together."""
    findings = []

    def check(guest, text):
        guest.sees(text)
        if not guest.page.evaluate("'axe' in window"):
            guest.page.evaluate(AXE_SCRIPT)
        findings.extend(f"{guest.name}, {text}: {f}" for f in guest.page.evaluate(_FINDINGS))

    yield check
    assert not findings, "\n".join(findings)


def test_the_rooms_screens_and_dialogs_pass(party, audit):
    ben = party.guest("Ben")
    ben.page.goto(party.url)
    audit(ben, "Play Invisible")
    ben.page.goto(f"{party.url}/r/NOPE")
    audit(ben, "no room with that code")

    ana = party.host("Ana")
    ben.page.goto(party.url + party.room_path)
    ben.press("Join")
    audit(ben, "Type your name first")
    ben.type_name()
    ben.press("Join")
    audit(ben, "Waiting for Ana")
    ana.press("Add bot")
    ana.press("Add bot")
    ana.page.get_by_label("Teams").select_option("2 teams")
    audit(ana, "Shuffle")
    audit(party.tv(), "Hearts")
    ana.press("Share this device")
    audit(ana, "needs no phone")
    ana.press("Close")
    ana.press("Options for Ben")
    audit(ana, "Head start")
    ana.press("Remove")
    audit(ana, "Remove Ben?")
    ana.press("Close")

    ben.page.close()
    spare = party.visit("Spare")
    audit(spare, "I am Ben")
    spare.press("I am Ben")
    audit(spare, "Tell them this number")
    audit(ana, "asks for the seat")
    party.server.kill()
    audit(spare, "econnecting")


def test_invisibles_screens_and_dialogs_pass(party, audit):
    ana, tablet, tv = party.host("Ana"), party.join("Ben", size=TABLET), party.tv()
    tablet.share_with("Cy", "Di", "Ed")
    ana.choose("No limit")
    ana.choose("By hand")
    ana.press("Start game")
    look(ana)
    for screen in ana, tablet, tv:
        audit(screen, "missing")
    miss(ana)
    audit(ana, "Not that one")
    ana.press("Guide")
    audit(ana, "How to play")
    ana.press("Close")
    ana.press("Menu")
    audit(ana, "Lock the room")
    ana.press("Pause")
    audit(ana, "Resume")
    ana.press("Resume")
    token(tablet, look(tablet)[0]).first.click()
    audit(ana, "Ben got it!")
    ana.press("Menu")
    ana.press("End game")
    audit(ana, "End the game?")
    ana.press("End game")
    for screen in ana, tv:
        audit(screen, "Ben wins!")


def test_imagines_screens_and_dialogs_pass(party, audit):
    ana, ben, tv = party.host("Ana", "Imagine"), party.join("Ben"), party.tv()
    ana.choose("Unhurried")
    ana.choose("Free")
    ana.choose("3 min")
    ana.page.get_by_label("Who starts").select_option(label="Ana")
    audit(ana, "Start game")
    ana.press("Try the cards")
    audit(ana, "Practice table")
    ana.press("Back")
    ana.press("Start game")
    audit(ben, "Pick a number")
    imagine.reach_the_card([ana, ben])
    audit(ana, "Announce clue")
    audit(ben, "is reading")
    ana.press("Announce clue")
    imagine.lay(ana, "star")
    imagine.sees_piece(ben, "star")
    imagine.guess(ben, "qqqq")
    for screen in ana, ben, tv:
        audit(screen, "qqqq")
    ben.press("Guide")
    audit(ben, "How to play")
    ben.press("Close")
    ana.press("End turn")
    audit(ana, "Who got it?")
    ana.press("Give the point")
    audit(ben, "You got it!")
    ana.end_game()
    audit(ana, "The gallery")

    ana.press("Lobby")
    ana.share_with("Cy")
    ben.share_with("Di")
    ana.choose("Unlimited Imagination")
    ana.press("Start game")
    audit(ana, "Pass this to")
    ana.page.get_by_label("Your secret").fill("kettle")
    ana.page.get_by_label("Its clue").fill("object")
    ana.press("Announce clue")
    for screen in ana, ben:
        audit(screen, "is acting")


def tab_to(guest, control):
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return
        guest.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def enter(guest, control, text=""):
    tab_to(guest, control)
    guest.page.keyboard.type(text)
    guest.page.keyboard.press("Enter")


def hears(guest, words):
    eventually(lambda: any(words in said for said in guest.page.evaluate("heard")))


def join_by_keyboard(party, name):
    guest = party.visit(name, size=TABLET, has_touch=False)
    enter(guest, guest.page.get_by_role("textbox", name="Your name"), name)
    expect(guest.button("Menu")).to_be_visible()
    guest.page.evaluate(_LISTEN)
    return guest


def test_invisible_plays_by_keyboard_and_by_ear(party):
    ana, ben = party.host("Ana"), join_by_keyboard(party, "Ben")
    ana.choose("No limit")
    enter(ana, ana.button("Start game"))
    right, _ = look(ben)
    hears(ben, card(ben).get_attribute("aria-label"))
    enter(ben, token(ben, right))
    hears(ben, "You got it!")
    hears(ben, f"The answer was: {right}.")

    enter(ben, ben.button("Menu"))
    expect(ben.page.get_by_role("dialog")).to_be_visible()
    ben.page.keyboard.press("Escape")
    expect(ben.page.locator("body")).not_to_be_focused()
    ana.end_game()
    hears(ben, "You win!")


def test_imagine_plays_by_keyboard_and_by_ear(party):
    ana, ben = party.host("Ana", "Imagine"), join_by_keyboard(party, "Ben")
    ana.page.evaluate(_LISTEN)
    ana.choose("Unhurried")
    ana.page.get_by_label("Who starts").select_option(label="Ana")
    enter(ana, ana.button("Start game"))
    enter(ben, ben.button("3"))
    answer = ana.page.get_by_label("Your enigma").inner_text()
    enter(ana, ana.button("Announce clue"))
    hears(ben, "Clue: ")
    enter(ana, imagine.cards(ana).get_by_role("button").first)
    imagine.sees_piece(ben, "large-circle")
    laid = imagine.picture(ana)
    ana.page.keyboard.press("e")
    eventually(lambda: imagine.picture(ben) == imagine.picture(ana) != laid)
    hears(ben, "Picture made of: large circle")
    enter(ben, imagine.guess_box(ben), "qqqq")
    hears(ana, "qqqq")
    enter(ben, imagine.guess_box(ben), answer)
    hears(ben, "You got it!")
    hears(ben, answer)


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(party):
    ana = party.host("Ana", reduced_motion="reduce")
    ana.page.evaluate(
        """() => {
            window.moved = [];
            (function watch() {
                for (const { effect } of document.getAnimations()) {
                    const begun = effect.getComputedTiming().progress !== null;
                    if (begun) moved.push(effect.target.className);
                }
                requestAnimationFrame(watch);
            })();
        }"""
    )
    ana.press("Start game")
    win(ana)
    look(ana)
    ana.end_game()
    ana.press("Lobby")
    ana.choose("Imagine")
    ana.press("Try the cards")
    imagine.lay(ana, "crown")
    expect(ana.page.get_by_role("img", name="Picture made of: crown")).to_be_visible()
    assert ana.page.evaluate("moved") == []


def test_things_players_and_verdicts_differ_without_colour(party):
    ana, ben = party.host("Ana", reduced_motion="reduce"), party.join("Ben")
    ana.choose("No limit")
    ana.press("Start game")
    right, wrong = look(ana)
    screen = Image.open(io.BytesIO(ana.page.screenshot())).convert("L")

    def in_grey(element):
        x, y, width, height = element.bounding_box().values()
        return screen.crop((x, y, x + width, y + height)).resize((32, 32))

    for things in tokens(ana), ana.score_items.locator(".avatar"):
        for one, other in combinations(map(in_grey, things.all()), 2):
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 5

    miss(ana)
    ana.sees("Not that one")
    cross = token(ana, wrong).locator(".icon").inner_html()
    token(ben, right).click()
    assert token(ana, right).locator(".icon").inner_html() != cross
    ana.sees_scores(Ana=0, Ben=1)
