"""No text of Whispers' screens is clipped or overprinted."""

from tests.browser.legibility import LONG_NAME, NARROW
from tests.games.whispers.browser.company import build, company, go_on, name, start_unhurried

WORDY = "Schlittschuhläufer im Mond"


def test_a_crowds_game_can_be_read_by_a_player_and_a_latecomer(party, read):
    ana = party.host(LONG_NAME, "Whispers", size=NARROW)
    ana.press("More")
    read(ana, "Time to build")
    with company(party, [f"Pupil-{number}" for number in range(8)], WORDY):
        ana.sees("9 players")
        # In teams, the scores fit on the screen.
        ana.setting("Teams").select_option("2 teams")
        start_unhurried(ana)
        read(ana, "What will you build?")
        ana.press("Guide")
        read(ana, "The next player names it.")
        ana.press("Close")
        own = ana.page.get_by_role("textbox", name="Or write your own")
        own.fill("an owl")
        own.press("Enter")
        build(ana)
        read(ana, "What is this?")
        ben = party.join("Ben", size=NARROW)
        read(ben, "No chain is free")
        name(ana, "a rather long name, of the sort that people give")
        read(ana, "Build this")
        for _ in range(2):
            build(ana)
            name(ana, "a sad potato")

        read(ana, "Your chain 1 of 6")
        read(ben, "Best liked so far")
        go_on(ana, 3)
        read(ana, "began with")
        go_on(ana, 2)
        read(ana, "saw")
        go_on(ana)
        read(ana, "built")
        ana.end_game()
        read(ana, "Chains")
        ana.button("Save this chain").first.click()
        read(ana, "Save GIF")
