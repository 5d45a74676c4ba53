"""A class with a TV, and people who only watch."""

from playwright.sync_api import expect

from tests.browser.links import extras
from tests.browser.party import TABLET
from tests.games.imagine.browser import imagine
from tests.games.imagine.browser.imagine import start_with
from tests.games.invisible.browser.invisible import win
from tests.pictures.browser import table


def test_a_teacher_who_does_not_play_runs_both_games_for_a_class_of_forty(party):
    teacher = party.host("Teacher", size=TABLET)
    ana, ben = party.join("Ana"), party.join("Ben")
    for button in "Host without playing", "Options for Ana":
        teacher.press(button)
    teacher.choose("1 s")
    teacher.press("Close")
    with extras(party, *(f"Pupil-{number}" for number in range(38)), hidden=True):
        tv = party.tv()
        tv.sees("40 players")
        teacher.choose("No limit")
        teacher.press("Start game")
        win(ana)
        expect(tv.score_items).to_have_count(40)
        audience = tv.page.get_by_role("list", name="Players").get_by_role("listitem")
        expect(audience).to_have_count(40)
        for item in tv.score_items.first, audience.first, audience.last:
            expect(item).to_be_in_viewport(ratio=1)
        for screen in ana, tv:
            own = screen.score_items.filter(has_text="Ana 1")
            expect(own).to_be_in_viewport()
            badge = own.get_by_role("img", name="Head start 1 s").bounding_box()
            assert badge["x"] + badge["width"] <= own.locator("b").evaluate(
                "score => score.offsetParent.getBoundingClientRect().x + score.offsetLeft + 2"
            )

        teacher.end_game()
        teacher.press("Lobby")
        teacher.choose("Imagine")
        teacher.choose("Hidden")
        teacher.choose("Unlimited Imagination")
        teacher.setting("Teams").select_option("4 teams")
        for name, team in ("Ana", "Stars"), ("Ben", "Hearts"):
            teacher.press(f"Options for {name}")
            teacher.page.get_by_label("Team", exact=True).select_option(team)
            emblem = audience.filter(has_text=name).locator(f".emblem.{team.lower()}")
            expect(emblem).to_be_visible()
            teacher.press("Close")
        start_with(teacher, "Ana")
        ana.page.get_by_label("Your secret").fill("volcano")
        ana.page.get_by_label("Its clue").fill("nature")
        ana.press("Announce clue")
        table.lay(ana, "triangle")
        table.sees_piece(ben, "triangle")
        imagine.guess(ben, "something rude")
        ana.sees("something rude")
        table.lay(ana, "flame")
        table.sees_piece(tv, "flame")
        expect(tv.page.get_by_text("something rude")).to_have_count(0)
        imagine.guess(ben, "volcano")
        tv.sees_scores(Stars=1, Hearts=1, Drops=0, Leaves=0)


def test_a_spectator_watches_through_a_reload_and_then_takes_a_seat(party):
    ana, sam = party.host("Ana"), party.visit("Sam")
    sam.press("Just watch")
    ana.sees("1 screen is watching")
    ana.press("Start game")
    win(ana)
    sam.page.reload()
    sam.sees_scores(Ana=1)
    sam.press("Menu")
    sam.press("Take a seat")
    sam.type_name()
    sam.press("Join")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    win(ana)
    win(sam)
    ana.sees_scores(Ana=2, Sam=1)
