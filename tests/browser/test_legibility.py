"""No text of the room's screens is clipped or overprinted. Each game's folder walks its own."""

from tests.browser.legibility import LONG_NAME, NARROW, faults
from tests.browser.links import extras
from tests.browser.test_closed_room import KEPT, let_the_room_expire

CUT = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis; display: block"
PLANTED = {
    "clipped: “Boxed in”": ("p", "Boxed in", f"{CUT}; width: 2em"),
    "clipped: “Cut when large”": ("p", "Cut when large", f"{CUT}; width: 150px"),
    "clipped: “Off the edge”": ("p", "Off the edge", "position: fixed; top: 0; left: -2em"),
    "clipped: “Annabel Lee”": ("bdi", "Annabel Lee", f"{CUT}; width: 2.5em"),
    "spills: “Too tall”": ("p", "Too tall", "background: red; height: 2px; margin-bottom: 2em"),
    "stays small: “Fixed”": ("p", "Fixed", "font-size: 14px"),
    "overlap: “Under”": ("p", "Under", "position: absolute; top: 0; right: 0"),
}
# The second half of the overlap, and a name that is shortened as it may be.
ALSO_PLANTED = [
    ("p", "Over", "position: absolute; top: 0.3em; right: 1em"),
    ("bdi", LONG_NAME, f"{CUT}; width: 6em"),
]
_PLANT = """(planted) => {
    for (const [tag, text, style] of planted) {
        const element = document.querySelector("main").appendChild(document.createElement(tag));
        element.textContent = element.title = text;
        element.style.cssText = style;
    }
}"""


def test_the_check_finds_each_planted_fault_and_nothing_else(party):
    ana = party.guest("Ana", size=NARROW)
    ana.page.goto(party.url)
    ana.sees("Play Invisible")
    ana.page.evaluate(_PLANT, [*PLANTED.values(), *ALSO_PLANTED])
    found = {fault.split(" in .")[0]: where for fault, where in faults(ana, ["en"]).items()}
    assert found.keys() == PLANTED.keys()
    assert found["clipped: “Cut when large”"] == ["en 200%"]


def test_the_ways_into_a_room_can_be_read(party, read):
    ben = party.guest("Ben", size=NARROW)
    ben.page.goto(party.url)
    read(ben, "Play Invisible")
    ben.press("Print and play")
    read(ben, "Download PDF")
    ben.page.goto(f"{party.url}/r/NOPE")
    read(ben, "no room with that code")

    ana = party.host(LONG_NAME, size=NARROW)
    cy = party.join("Cy", size=NARROW)
    ana.page.goto("about:blank")
    ben.page.goto(party.url + party.room_path)
    ben.sees(f"I am {LONG_NAME}")
    ben.type_name(LONG_NAME)
    ben.press("Join")
    read(ben, "Is that you?")
    ben.press(f"I am {LONG_NAME}")
    read(ben, "Tell them this number")
    read(cy, "asks for the seat")
    cy.press("Allow")
    ana.page.goto(party.url + party.room_path)
    read(ana, "Your seat is now on another phone")
    party.server.kill()
    read(cy, "econnecting")


def test_the_hosts_sheets_and_the_end_of_a_game_can_be_read(party, read):
    ana = party.host("Ana", size=NARROW)
    with extras(party, LONG_NAME, "Ben", hidden=True):
        ana.press("Add bot")
        ana.setting("Teams").select_option("2 teams")
        ana.choose("No limit")
        read(ana, "Shuffle")
        ana.press("Share this device")
        read(ana, "needs no phone")
        ana.press("Close")
        ana.press(f"Options for {LONG_NAME}")
        read(ana, "Head start")
        ana.press("Remove")
        read(ana, f"Remove {LONG_NAME}?")
        ana.page.get_by_role("dialog", name="?").get_by_role("button", name="Remove").click()
        read(ana, "Removed players")

        ana.press("Start game")
        ana.press("Menu")
        ana.press("Pause")
        read(ana, "The host has paused")
        ana.press("Menu")
        read(ana, "Lock the room")
        for button in "Options for Ben", "One point more":
            ana.press(button)
        read(ana, "Score")
        ana.page.get_by_role("dialog", name="Ben").get_by_role("button", name="Close").click()
        ana.press("End game")
        read(ana, "End the game?")
        ana.page.get_by_role("dialog", name="?").get_by_role("button", name="End game").click()
        read(ana, "Play again")
        ana.press("Past games")
        read(ana, "Download results")

    ana.page.goto("about:blank")
    let_the_room_expire(party.server)
    ana.page.goto(party.url + party.room_path)
    read(ana, KEPT)


def test_the_pack_editor_can_be_read(party, read):
    ana = party.host("Ana", "Imagine", size=NARROW)
    ana.press("Add your own words")
    read(ana, "Paste or type a list")
    ana.page.get_by_role("textbox", name="Paste or type a list").fill("zebra\nquince, fig\nZebra")
    ana.press("Read the list")
    read(ana, "is there twice")
    ana.page.reload()
    read(ana, "not saved yet")
    ana.press("Carry on")
    ana.press("Save and use")
    read(ana, "2 secrets")
    ana.press("Edit My words")
    ana.page.get_by_role("textbox", name="Meaning 1").fill("a horse with stripes")
    read(ana, "Swap clues and meanings")
