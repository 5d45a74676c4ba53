"""Whole games of Invisible, played on several real pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.invisible.browser.invisible import card, look, miss, token, tokens, win


def start(party, *options):
    ana, ben = party.host("Ana"), party.join("Ben")
    for option in options:
        ana.choose(option)
    ana.press("Start game")
    return ana, ben


def test_three_friends_play_a_deck_and_a_play_off_and_then_again(party):
    ana, ben, cy = party.host("Ana"), party.join("Ben"), party.join("Cy", size=(1920, 1080))
    for option in "8 cards", "Witch":
        ana.choose(option)
    ana.press("Start game")
    miss(cy)
    for winner in [ana, ben] * 3 + [cy] * 2:
        win(winner)
    ana.sees("Play-off: Ana and Ben")
    expect(card(ben)).to_have_accessible_name(re.compile("^Witch with: "))
    win(ana)

    ana.sees("You win!")
    for guest in ben, cy:
        guest.sees("Ana wins!")
        guest.sees_scores(Ana=4, Ben=3, Cy=2)
    expect(ana.score_items.last).to_contain_text(re.compile(r"67% right · best \d+\.\d\d s"))
    ana.press("Play again")
    cy.sees_scores(Ana=0, Ben=0, Cy=0)
    expect(card(cy)).to_be_visible()


@pytest.mark.animated
def test_burning_the_deck_shows_hands_and_ends_with_an_empty_one(party):
    ana, ben = start(party, "8 cards", "Burning the Deck", "By hand")
    expect(ben.page.get_by_role("img", name="3 cards in hand")).to_have_count(2)
    ben.sees("Ana draws")
    ana.press("Draw")
    win(ben)
    expect(ana.page.get_by_role("img", name="2 cards in hand")).to_have_count(1)
    for _ in range(2):
        ben.press("Draw")
        win(ben)
    ana.sees("Ben wins!")


@pytest.mark.animated
def test_the_risk_of_speed_lays_a_wrong_card_face_down(party):
    ana, ben = start(party, "The Risk of Speed")
    miss(ana)
    ben.sees_scores(Ana=-1, Ben=0)
    expect(ben.page.get_by_role("img", name="1 card face down")).to_have_count(1)


@pytest.mark.animated
def test_a_won_card_shows_its_answer_and_who_touched_what(party):
    ana, ben = start(party, "No limit")
    right, wrong = look(ben)
    token(ben, wrong).click()
    ana.sees("Ben missed")
    with ben.catches("Ana got it!"):
        token(ana, right).click()
        times = ben.page.locator(".times li")
        expect(times).to_have_count(2)
        answer = ben.page.locator("[data-state=answer]").get_attribute("aria-label")
        verdict = [answer, *sorted(times.all_text_contents())]
    assert re.fullmatch(rf"{right} Ana{right}\d+\.\d\d s Ben{wrong}\d+\.\d\d s", " ".join(verdict))


@pytest.mark.animated
def test_touch_mouse_and_keyboard_all_play(party):
    ana, ben = party.host("Ana"), party.join("Ben", size=(1920, 1080))
    ana.press("Start game")
    token(ana, look(ana)[0]).tap()
    ana.sees_scores(Ana=1, Ben=0)
    ben.page.keyboard.press(token(ben, look(ben)[0]).get_attribute("aria-keyshortcuts"))
    ana.sees_scores(Ana=1, Ben=1)
    right, _ = look(ben)
    tokens(ben).first.focus()
    while ben.page.evaluate("document.activeElement.ariaLabel") != right:
        ben.page.keyboard.press("ArrowRight")
    ben.page.keyboard.press("Enter")
    ana.sees_scores(Ana=1, Ben=2)
    win(ben)
    ana.sees_scores(Ana=1, Ben=3)


def test_someone_alone_is_racing_bots_in_two_taps(party):
    ana = party.guest("Ana")
    ana.page.goto(party.url)
    ana.press("Alone? Race the bots")
    ana.sees("3 players")
    with ana.catches("got it!"):
        ana.press("Start game")
        expect(tokens(ana)).to_have_count(16)
        ana.sees(re.compile("(Bolt|Pixel) got it!"))


def test_the_guides_lie_open_in_the_lobby_and_can_be_called_up_in_play(party):
    ana = party.host("Ana")
    ana.press("How to play")
    expect(ana.page.locator(".guides ul")).to_have_count(3)
    named = ana.page.locator(".guides li").all_inner_texts()
    expect(card(ana)).to_have_count(0)
    ana.press("Start game")
    ana.sees("32 cards left")
    ana.press("Guide")
    expect(ana.page.get_by_role("dialog").locator(".guides li")).to_have_text(named)
    ana.press("Close")
    names = tokens(ana).evaluate_all("(all) => all.map((button) => button.ariaLabel)")
    assert sorted(names) == sorted([*named, "Eye"])


def test_too_few_cards_to_burn_offers_both_decks(party):
    ana = party.host("Ana")
    for _ in range(7):
        ana.press("Add bot")
    ana.choose("Burning the Deck")
    ana.choose("8 cards")
    ana.sees("too few cards")
    ana.press("Use both decks")
    ana.press("Start game")
    expect(ana.page.get_by_role("img", name=re.compile("[67] cards in hand"))).to_have_count(8)
