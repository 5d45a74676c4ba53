"""Audits a screen with axe, and uses a page by keyboard and by ear."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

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
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        const region = element?.closest("[aria-live], [role=status], [role=alert]");
        const added = [...addedNodes].filter((node) => node instanceof Element);
        const alerts = added.flatMap((node) => [node, ...node.querySelectorAll("*")])
            .filter((node) => node.matches("[role=alert]"));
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
    guest.page.evaluate(LISTEN)
    return guest
