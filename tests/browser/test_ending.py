"""The end of a game on the TV and a phone, and the stars that it leaves in the lobby."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import NAMES, Crowd
from tests.browser.party import eventually

KEEP_EVERY_SCREEN = """() => {
    window.screens = [];
    new MutationObserver(() => screens.push(document.body.innerHTML))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def screens_with(guest, text):
    return guest.page.evaluate("(text) => screens.filter((each) => each.includes(text))", text)


def items(guest, name):
    return guest.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def finish(crowd, scores):
    crowd.run(crowd.host.start(draw_by_hand=True))
    for seat, score in enumerate(scores, start=1):
        crowd.order("correct", seat=seat, by=score)
    crowd.order("end")


@pytest.mark.parametrize(
    ("count", "scores", "verdict"),
    [(4, (9, 7, 4, 2), "Ana wins!"), (48, (9, 9, *[4] * 7, 2), "share the win")],
)
def test_the_podium_and_tonight_are_read_from_the_sofa(party, watch, count, scores, verdict):
    with Crowd.at(party, NAMES[:count], "invisible") as crowd:
        tv = party.tv()
        finish(crowd, scores)
        expect(items(tv, "Scores")).to_have_count(count)
        expect(items(tv, "Awards")).to_have_count(4 if count == 4 else 0)
        watch(tv, verdict)
        crowd.order("to_lobby")
        expect(items(tv, "Tonight").first).to_have_text("Ana 3")
        watch(tv, "Scan")


def test_a_team_stands_on_the_podium_with_all_its_faces(party, watch):
    with Crowd.at(party, NAMES, "invisible") as crowd:
        assert crowd.run(crowd.host.ask("form_teams", count=2)) is None
        crowd.run(crowd.host.start(draw_by_hand=True))
        one_of_each = {seat["team"]: seat["id"] for seat in crowd.host.view["seats"]}
        for points, seat in enumerate(one_of_each.values(), start=1):
            crowd.order("correct", seat=seat, by=points)
        crowd.order("end")
        tv = party.tv()
        watch(tv, " win!")
        expect(tv.page.locator(".tv-members .avatar")).to_have_count(48)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_phone_does_not_give_the_podium_away_and_the_host_can_skip_it(party, motion):
    with Crowd.at(party, ["Ana", "Ben"], "invisible") as crowd:
        cy, tv = party.join("Cy"), party.tv()
        for guest in cy, tv:
            guest.page.emulate_media(reduced_motion=motion)
        # Its open menu does not make the TV any less on show.
        tv.page.get_by_role("button", name="Menu").press("Enter")
        # The ceremony waits for no test, so each page keeps all that it has shown.
        for guest in cy, tv:
            guest.page.evaluate(KEEP_EVERY_SCREEN)
        finish(crowd, (1, 2, 3))
        eventually(lambda: screens_with(cy, "Look at the TV!"))
        cy.press("Menu")
        on_the_tv = eventually(lambda: screens_with(tv, "The results are in!"))
        crowd.order("skip_ceremony")
        assert not re.search(
            "Scores|Past games|You win", "".join(screens_with(cy, "Look at the TV!"))
        )
        assert not re.search("Scores|Cy wins", "".join(on_the_tv))
        tv.page.keyboard.press("Escape")
        tv.sees("Cy wins!")
        cy.page.keyboard.press("Escape")
        cy.sees("You win!")
        expect(cy.button("Past games")).to_be_visible()
        expect(items(cy, "Awards")).to_have_count(3)


def test_the_host_starts_a_new_evening(party, read):
    ana = party.host("Ana")
    ana.press("Add bot")
    ana.press("Start game")
    expect(items(ana, "Scores")).to_have_count(2)
    ana.press("Menu")
    ana.press("End game")
    ana.page.get_by_role("dialog", name="End").get_by_role("button", name="End game").click()
    read(ana, "Awards")
    ana.press("Lobby")
    expect(items(ana, "Tonight")).to_have_count(2)
    ana.press("New evening")
    ana.press("Start afresh")
    expect(items(ana, "Tonight")).to_have_count(0)
