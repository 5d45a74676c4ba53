"""Imagine from the lobby to the gallery, on real pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE
from tests.games.imagine.browser import imagine
from tests.games.imagine.browser.imagine import (
    begin_turn,
    gather,
    guess,
    guess_box,
    invent,
    reach_the_card,
    whoever_has,
)
from tests.games.invisible.browser import invisible
from tests.pictures.browser import table
from tests.pictures.browser.table import agree, board, lay, sees_piece

LAPTOP = (1366, 768)
KEYBOARD_UP = {"width": 375, "height": 330}
WRONG = "qqq zzz"


def guesses(guest):
    return guest.page.get_by_role("list", name="Guesses")


def test_three_phones_play_to_the_gallery_and_switch_games_without_joining_again(party):
    ana, ben, cleo = phones = gather(party, "Ana", "Ben", "Cleo")
    answers = []
    for giver, solver in [(ana, ben), (ben, ana), (cleo, ana)] * 2:
        giving, answer, _ = begin_turn(phones)
        assert giving is giver
        lay(giver, "crown")
        sees_piece(solver, "crown")
        guess(solver, answer.upper())
        expect(guess_box(solver)).to_have_count(0)
        answers.append(answer)

    ana.sees("You win!")
    for phone in phones:
        phone.sees_scores(Ana=6, Ben=4, Cleo=2)
        gallery = phone.page.get_by_role("listitem").filter(
            has=phone.page.get_by_role("img", name="Picture made of: crown")
        )
        expect(gallery).to_contain_text(answers)

    ana.press("Lobby")
    ana.page.get_by_role("radio", name="Invisible").click()
    ana.choose("No limit")
    ana.press("Start game")
    for phone in phones:
        expect(invisible.tokens(phone)).to_have_count(16)
        phone.sees_scores(Ana=0, Ben=0, Cleo=0)


def test_five_laptops_swap_a_secret_and_award_two_who_spoke_together(party):
    ana, ben, cleo, *others = laptops = gather(
        party, "Ana", "Ben", "Cleo", "Dev", "Eve", size=LAPTOP
    )
    assert reach_the_card(laptops) is ana
    secret = ana.page.get_by_label("Your enigma")
    neighbours = ana.page.locator(".enigma-card").get_by_role("button")
    expect(neighbours).to_have_count(2)
    answer = neighbours.first.locator("bdi").inner_text()
    neighbours.first.click()
    expect(secret).to_have_text(answer)
    expect(neighbours).to_have_count(0)

    ana.press("Announce clue")
    lay(ana, "fish", "crown")
    agree(ana, ben, cleo, *others)
    expect(guess_box(ben)).to_be_focused()
    guess(ben, WRONG)
    for laptop in laptops:
        expect(guesses(laptop)).to_contain_text(WRONG)

    for button in ("End turn", "Ben", "Cleo", "Give the point"):
        ana.press(button)
    for laptop in laptops:
        laptop.sees_scores(Ana=1, Ben=1, Cleo=1, Dev=0, Eve=0)
    assert reach_the_card(laptops) is ben


@pytest.mark.animated
def test_own_secrets_with_bad_input_a_near_miss_and_a_foul(party):
    ana, ben, cleo = phones = gather(
        party, "Ana", "Ben", "Cleo", choosing=["Unlimited Imagination"]
    )
    for answer, clue, problem in [
        ("  ", "animal", "Type your secret first."),
        ("x" * 61, "animal", "That secret is too long."),
        ("polar bear", "", "Give your secret a clue"),
        ("polar bear", "Polar bear", "The clue would give your secret away."),
    ]:
        invent(ana, answer, clue)
        ana.sees(problem)
    invent(ana, "polar bear", "animal")
    ben.sees("Clue: animal")
    lay(ana, "cloud")
    sees_piece(ben, "cloud")
    guess(ben, " ")
    ben.sees("Type a guess first.")
    guess(ben, "x" * 81)
    ben.sees("That guess is too long.")

    guess(ben, "bear")
    guess(ben, WRONG)
    expect(guesses(ben)).to_contain_text("bear so close!")
    expect(guesses(cleo).get_by_role("listitem")).to_have_text([f"Ben {WRONG}"])
    ana.page.get_by_role("button", name="All 2").click()
    guesses(ana).get_by_role("button", name="bear").click()
    ana.press("Give the point")
    cleo.sees_scores(Ana=1, Ben=1, Cleo=0)

    assert whoever_has(phones, "Announce clue") is ben
    invent(ben, "igloo", "place")
    lay(ben, "ring")
    sees_piece(ana, "ring")
    ana.press("Foul")
    cleo.press("Foul 1/2")
    expect(guess_box(cleo)).to_have_count(0)
    # The ending shows only for a moment, so it is read from the gallery.
    for button in ("Menu", "End game", "End game"):
        ana.press(button)
    expect(cleo.page.locator(".album-card").last).to_have_text("iglooby BenFoul! No points.")
    cleo.sees_scores(Ana=1, Ben=1, Cleo=0)


@pytest.mark.animated
def test_typing_survives_the_keyboard_a_turned_phone_and_other_players(party):
    ana, _, (ben, cleo) = begin_turn(gather(party, "Ana", "Ben", "Cleo"))
    lay(ana, "fish")
    sees_piece(ben, "fish")
    box = guess_box(ben)
    box.tap()
    ben.page.set_viewport_size(KEYBOARD_UP)
    ben.page.keyboard.type(WRONG)
    ben.button("Guess").tap()
    expect(guesses(ben)).to_contain_text(WRONG)
    expect(box).to_be_focused()
    expect(box).to_have_value("")
    for part in (board(ben), ben.page.get_by_text("Clue:"), box):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert not ben.scrolls()
    # Safari zooms in on a box with smaller text than this.
    assert box.evaluate("box => parseFloat(getComputedStyle(box).fontSize)") >= 16

    ben.page.keyboard.type("half a gu")
    ben.page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
    lay(ana, "crown")
    ana.button("Mirror").focus()
    guess(cleo, "zzz qqq")
    cleo.press("Give up")
    party.join("Dev")
    for guest in (ana, ben):
        guest.sees_scores(Ana=0, Ben=0, Cleo=0, Dev=0)
    sees_piece(ben, "crown")
    ben.page.keyboard.type("ess")
    expect(box).to_have_value("half a guess")
    expect(ana.button("Mirror")).to_be_focused()


def test_a_turn_of_imagine_outlives_the_server_and_loses_no_time(party):
    ana, ben = party.host("Ana", "Imagine"), party.join("Ben")
    ana.choose("3 min")
    ana.press("Start game")
    giver, answer, (guesser,) = imagine.begin_turn([ana, ben])
    table.lay(giver, "star")
    table.sees_piece(guesser, "star")
    imagine.guess_box(guesser).fill(answer)

    party.server.kill()
    guesser.sees("econnecting")
    left = int(guesser.page.get_by_role("timer").inner_text())
    guesser.sees("Still reconnecting")
    assert int(guesser.page.get_by_role("timer").inner_text()) >= left - 1
    party.server.start()
    for guest in ana, ben:
        expect(guest.page.get_by_text("econnecting")).to_have_count(0)
    expect(guesser.page.get_by_role("heading", name="Paused")).to_have_count(0)
    table.agree(giver, guesser)
    with guesser.catches("You got it!"):
        imagine.guess_box(guesser).press("Enter")
