"""Plays Imagine on real pages."""

from playwright.sync_api import expect

from tests.browser.party import eventually
from tests.pictures.browser.table import cards, lay, sees_piece


def guess_box(guest):
    return guest.page.get_by_role("textbox", name="Your guess")


def guess(guest, text):
    guess_box(guest).fill(text)
    guess_box(guest).press("Enter")


def whoever_has(guests, button):
    return eventually(lambda: next((g for g in guests if g.button(button).is_visible()), None))


def gather(party, *names, choosing=(), **options):
    """Starts an unhurried game. The first name hosts, and gives first."""
    host = party.host(names[0], "Imagine", **options)
    guests = [host, *(party.join(name, **options) for name in names[1:])]
    host.setting("Who starts").select_option(names[0])
    for option in ("Unhurried", *choosing):
        host.choose(option)
    host.press("Start game")
    return guests


def reach_the_card(guests):
    """Calls a number, unless chance has had to. Returns the giver."""

    def giver():
        for guest in guests:
            guest.button("3").evaluate_all("buttons => buttons[0]?.click()")
            if guest.button("Announce clue").is_visible():
                return guest
        return None

    return eventually(giver)


def invent(giver, answer, clue):
    giver.page.get_by_role("textbox", name="Your secret").fill(answer)
    giver.page.get_by_role("textbox", name="Its clue").fill(clue)
    giver.press("Announce clue")


def begin_turn(guests):
    """Plays up to the announced clue. Returns the giver, the answer and everyone else."""
    giver = reach_the_card(guests)
    answer = giver.page.get_by_label("Your enigma").inner_text()
    giver.press("Announce clue")
    expect(cards(giver).get_by_role("button")).to_have_count(61)
    return giver, answer, [guest for guest in guests if guest is not giver]


def start_with(host, giver):
    host.choose("Unhurried")
    host.setting("Who starts").select_option(label=giver)
    host.press("Start game")


def play_one_turn(party):
    """Returns the host, the other player and the answer, with the gallery showing."""
    ana, ben = party.host("Ana", "Imagine"), party.join("=Ben()", reduced_motion="reduce")
    ana.press("Start game")
    giver, answer, [guesser] = begin_turn([ana, ben])
    lay(giver, "star", "fish")
    sees_piece(guesser, "fish")
    with ana.catches("got it!"):
        guess(guesser, answer)
        expect(ana.page.locator(".reveal")).to_be_visible()
    for button in ("Menu", "End game", "End game"):
        ana.press(button)
    return ana, ben, answer
