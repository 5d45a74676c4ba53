"""What was typed or built outlasts a reload and the next game, and the table tells the truth."""

import math

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.party import DRAFTS, eventually, saved
from tests.games.imagine.browser.imagine import gather, guess, guess_box, invent
from tests.pictures.browser.table import agree, lay, piece, sees_stack

# Making a GIF waits for a message between frames. This holds those back until `resume()`.
HOLD_FRAMES = """() => {
  const [post, held] = [MessagePort.prototype.postMessage, []];
  MessagePort.prototype.postMessage = function () { held.push(this); };
  window.resume = () => {
    MessagePort.prototype.postMessage = post;
    held.forEach((port) => port.postMessage(null));
  };
}"""


def box(guest, name):
    return guest.page.get_by_role("textbox", name=name)


def test_a_reload_keeps_a_turns_drafts_and_the_giver_sees_near_misses_and_votes(party):
    ana, ben, cy = gather(party, "Ana", "Ben", "Cy", choosing=["Unlimited Imagination"])
    box(ana, "Your secret").fill("lightho")
    box(ana, "Its clue").fill("pla")
    ana.page.reload()
    expect(box(ana, "Your secret")).to_have_value("lightho")
    expect(box(ana, "Its clue")).to_have_value("pla")
    invent(ana, "lighthouse keeper", "job")
    lay(ana, "star", "fish")
    ana.press("Undo")
    sees_stack(ben, "star")
    guess_box(ben).fill("lighth")
    for guest in (ana, ben):
        guest.page.reload()
    expect(guess_box(ben)).to_have_value("lighth")
    ana.press("Redo")
    sees_stack(ben, "star", "fish")
    ana.press("Undo")
    ana.press("Undo")
    sees_stack(ben)

    guess(ben, "lighthouse")
    expect(guess_box(ben)).to_have_value("")
    ana.sees("so close!")
    for wrong in ("submarine", "volcano", "accordion", "pineapple"):
        guess(cy, wrong)
    ana.sees("pineapple")
    expect(ana.page.get_by_text("so close!").filter(visible=True)).to_be_in_viewport()

    guess_box(cy).fill("half a thou")
    ben.press("Foul")
    cy.press("Give up")
    ana.sees("Votes for a foul 1/2")
    ana.sees("Votes to give up 1/2")
    cy.press("Foul 1/2")
    for guest in (ana, ben, cy):
        eventually(lambda guest=guest: guest.page.evaluate(DRAFTS) == [])


def corners(guest, card):
    """The left and right ends of the line across a card's middle, on the screen."""
    return piece(guest, card).evaluate(
        """(piece) => [0, 100].map((x) => {
          const mark = piece.firstChild.appendChild(piece.querySelector("rect").cloneNode());
          Object.entries({ x, y: 50, width: 0.01, height: 0.01 })
            .forEach(([name, value]) => mark.setAttribute(name, value));
          mark.style.stroke = "none";
          const box = mark.getBoundingClientRect();
          mark.remove();
          return [box.x, box.y];
        })"""
    )


def test_a_raised_group_holds_together_and_the_order_decides_what_covers_it(party):
    ana, ben = gather(party, "Ana", "Ben", choosing=["Unlimited Imagination"])
    invent(ana, "lighthouse", "place")
    keys = ana.page.keyboard

    def press(*names):
        for name in names:
            keys.press(name)

    lay(ana, "square")
    press(*["Shift+ArrowLeft"] * 4)
    lay(ana, "star")
    press(*["ArrowLeft"] * 2, "Control+a", "g")
    press(*"wwwwiillll")
    agree(ana, ben)
    for guest in (ana, ben):
        # They were laid edge to edge, to within a pixel or two.
        apart = math.dist(corners(guest, "square")[1], corners(guest, "star")[0])
        assert apart == pytest.approx(0, abs=3)

    press("Delete")
    lay(ana, "square")
    press(*"wwwww")
    ana.press("Finger")
    press(*["Shift+ArrowRight", "Shift+ArrowDown"] * 5)
    agree(ana, ben)
    on_top = """(piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest(".piece").dataset.card
    }"""
    assert piece(ben, "finger").evaluate(on_top) == "finger"
    for tool, top in ("Behind", "square"), ("Front", "finger"):
        ana.press(tool)
        agree(ana, ben)
        assert piece(ben, "finger").evaluate(on_top) == top


def test_pictures_outlast_the_next_game_and_their_makers(party):
    ana, ben = gather(party, "Ana", "Ben", choosing=["Unlimited Imagination", "1 lap"])
    ben.sees("Secret 1 of 2")
    invent(ana, "lighthouse", "place")
    lay(ana, "star", "fish")
    ana.page.keyboard.press("Escape")
    ana.press("Clear")
    expect(guess_box(ben)).to_be_visible()
    eventually(lambda: ana.page.locator(".felt .piece").count() == 0)
    cy = party.join("Cy")
    guess(cy, "lighthouse")
    cy.sees_scores(Ana=1, Ben=0, Cy=1)
    cy.press("Menu")
    cy.press("Leave room")
    cy.page.get_by_role("dialog", name="Leave").get_by_role("button", name="Leave room").click()
    expect(ana.score_items).to_have_count(2)
    ana.end_game()

    replay = ben.page.get_by_role("dialog", name="Made by Ana")
    ben.press("Replay: lighthouse")
    expect(replay.locator(".piece")).to_have_count(2)
    ben.page.go_back()
    expect(replay).to_have_count(0)
    ben.press("Replay: lighthouse")
    first = Image.open(saved(ben, "Save picture").path()).convert("RGB")
    assert len(first.crop((100, 100, 860, 860)).getcolors(10**6)) > 10, "The table is not empty."
    ben.page.evaluate(HOLD_FRAMES)
    ben.press("Save GIF")
    ana.press("Play again")
    expect(ben.page.locator(".playing")).to_be_attached()
    with ben.page.expect_download() as download:
        ben.page.evaluate("resume()")
    with Image.open(download.value.path()) as gif:
        assert gif.n_frames > 2
    ben.page.go_back()
    expect(replay).to_have_count(0)
    ana.end_game()

    ben.press("Menu")
    ben.page.get_by_role("dialog").get_by_role("button", name="Past games").click()
    goalless, earlier = (ben.page.get_by_role("article").nth(n) for n in (0, 1))
    expect(goalless).to_contain_text("Nobody scored")
    expect(goalless.get_by_role("img", name="Winner")).to_have_count(0)
    expect(earlier.get_by_role("heading")).to_have_text("Imagine · Unlimited Imagination")
    expect(earlier.get_by_role("listitem").last).to_have_text("Cy left early 1")
    earlier.get_by_role("button", name="See the pictures").click()
    album = ben.page.get_by_role("dialog", name="Album")
    expect(album).to_contain_text("Cy got it!")
    album.get_by_role("button", name="Replay: lighthouse").click()
    expect(replay.get_by_role("slider", name="Position")).to_be_visible()
    again = Image.open(saved(ben, "Save picture").path()).convert("RGB")
    assert ImageChops.difference(first, again).getbbox() is None


def test_the_lobby_says_that_two_teams_play_together(party):
    ana = party.host("Ana", "Imagine")
    ben = party.join("Ben")
    ana.share_with("Cy", "Di")
    note = "Two teams would always tie"
    ana.setting("Teams").select_option("2 teams")
    ana.sees(note)
    ben.sees(note)
    ana.setting("Teams").select_option("3 teams")
    expect(ben.page.get_by_text(note)).to_have_count(0)
