"""WCAG 2.2 AA: the room's screens pass axe, and motion can be turned off."""

from playwright.sync_api import expect

from tests.games.invisible.browser.invisible import look, win
from tests.pictures.browser import table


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
    ana.setting("Teams").select_option("2 teams")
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
    table.lay(ana, "crown")
    expect(ana.page.get_by_role("img", name="Picture made of: crown")).to_be_visible()
    assert ana.page.evaluate("moved") == []
