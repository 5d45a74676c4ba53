"""A host brings words in the lobby."""

from playwright.sync_api import expect

from tests.browser.party import DRAFTS, eventually, saved
from tests.games.imagine.browser.imagine import begin_turn, guess
from tests.pictures.browser.table import lay, sees_piece

FILL_STORAGE = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { sessionStorage.setItem(size, "x".repeat(size)); } catch {}
  }
}"""


def box(guest, name):
    return guest.page.get_by_role("textbox", name=name, exact=True)


def choose_file(guest, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    guest.page.get_by_label("Choose a file").set_input_files(file)


def test_a_pasted_list_is_fixed_and_played(party):
    ana = party.host("Ana", "Imagine")
    ben = party.join("Ben")
    ana.press("Add your own words")
    box(ana, "Paste or type a list").fill("- zebra\n- quince, walrus\n- Zebra\n- oops")
    ana.press("Read the list")
    ana.sees("“Zebra” is there twice")
    ana.page.get_by_role("radio", name="Each is an answer").click()
    expect(box(ana, "Answer 3")).to_have_value("walrus")
    ana.press("Remove row 4")
    expect(ana.button("Remove row 3")).to_be_focused()
    ana.press("Add a row")
    ana.page.keyboard.type("igloo")
    box(ana, "Name of the pack").fill("Our trip")
    box(ana, "Clue for all").fill("Holiday")
    ana.page.keyboard.press("Escape")
    ana.press("Carry on")
    ana.press("Save and use")

    ben.sees("Our trip")
    ben.sees("4 secrets")
    assert "walrus" not in ben.page.content()
    ana.press("Start game")
    _, answer, (guesser,) = begin_turn([ana, ben])
    assert answer in ("zebra", "quince", "walrus", "igloo")
    guesser.sees("Holiday")

    ana.page.goto(party.url)
    ana.press("Our trip")
    box(ana, "Name of the pack").fill("Our holiday")
    ana.press("Save")
    expect(ana.button("Our holiday")).to_be_visible()


def test_meanings_are_edited_swapped_and_told_at_the_reveal(party):
    ana = party.host("Ana", "Imagine", size=(375, 667))
    ben = party.join("Ben")
    ana.press("Add your own words")
    choose_file(ana, "French.csv", "answer,clue\nla fleur,flower")
    expect(box(ana, "Clue 1")).to_have_value("flower")
    editor = ana.page.get_by_role("dialog", name="Your words")
    eventually(lambda: editor.bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 667})
    ana.press("Swap clues and meanings")
    expect(box(ana, "Meaning 1")).to_have_value("flower")
    ana.press("Add a row")
    ana.page.keyboard.type("La Fleur")
    ana.sees("“La Fleur” is there twice")
    ana.press("Save and use")
    ana.press("Edit French")
    expect(box(ana, "Meaning 1")).to_have_value("flower")
    box(ana, "Meaning 1").fill("a blossom")
    ana.press("Save and use")

    ana.press("Start game")
    giver, answer, (guesser,) = begin_turn([ana, ben])
    giver.sees("a blossom")
    lay(giver, "star")
    sees_piece(guesser, "star")
    guesser.sees("Clue: French")
    assert "blossom" not in guesser.page.content()
    with guesser.catches("a blossom"):
        guess(guesser, answer)


def test_the_largest_pack_is_searched_fixed_exported_and_deleted(party):
    ana = party.host("Ana", "Imagine", size=(1280, 720))
    ana.press("Add your own words")
    choose_file(ana, "Big.txt", "\n".join(f"w{n}" for n in range(20_001)))
    ana.sees("limit of 20,000 entries")
    choose_file(ana, "Big.txt", "\n".join(f"w{n}" for n in range(20_000)))
    ana.press("Save and use")
    ana.press("Edit Big")
    ana.page.get_by_role("searchbox").fill("w19998")
    box(ana, "Answer 19999").fill("")
    box(ana, "Clue 19999").fill("Sum")
    ana.page.get_by_role("searchbox").fill("")
    ana.press("Save and use")
    ana.sees("Fix row 19,999")
    expect(box(ana, "Answer 19999")).to_be_focused()
    ana.page.keyboard.type("=1+1")
    with ana.page.expect_download() as download:
        ana.press("Export")
    assert download.value.suggested_filename == "Big.csv"
    assert '"\'=1+1","Sum"' in download.value.path().read_text("utf-8")

    ana.press("Delete")
    ana.page.get_by_role("dialog", name="for good").get_by_role("button", name="Delete").click()
    expect(ana.button("Edit Big")).to_have_count(0)
    expect(ana.page.get_by_role("radio", name="Built-in deck")).to_be_checked()


def test_an_unsaved_list_outlasts_a_tap_outside_back_and_a_reload(party):
    ana = party.host("Ana", "Imagine", size=(1280, 720))
    ana.press("Add bot")
    ana.press("Add your own words")
    box(ana, "Paste or type a list").fill("zebra\nquince, walrus\nigloo")
    for leave in (lambda: ana.page.mouse.click(2, 2), ana.page.go_back, ana.page.reload):
        leave()
        ana.sees("Your list is not saved yet.")
        ana.press("Add your own words")
        expect(box(ana, "Paste or type a list")).to_have_value("zebra\nquince, walrus\nigloo")
    ana.press("Read the list")
    box(ana, "Answer 1").fill("zebu")
    ana.page.reload()
    ana.press("Carry on")
    ana.page.get_by_role("radio", name="Each is an answer").click()
    expect(box(ana, "Answer 3")).to_have_value("walrus")
    expect(box(ana, "Answer 1")).to_have_value("zebu")
    ana.press("Save and use")
    ana.sees("“My words” will not be played in this game")
    assert ana.page.evaluate(DRAFTS) == []

    # With storage full, the page says so, and still has the change.
    ana.page.evaluate(FILL_STORAGE)
    ana.press("Edit My words")
    box(ana, "Answer 1").fill("yak")
    ana.sees("no room to keep your changes")
    ana.press("Close")
    ana.press("Carry on")
    expect(box(ana, "Answer 1")).to_have_value("yak")
    ana.press("Discard")
    ana.page.get_by_role("dialog", name="Throw away").get_by_role("button", name="Discard").click()
    ana.press("Edit My words")
    expect(box(ana, "Answer 1")).to_have_value("zebu")


def test_a_pack_is_its_owners_alone_and_leaves_the_room_when_deleted(party):
    ana = party.host("Ana", "Imagine")
    ben = party.join("Ben")
    ana.press("Add your own words")
    choose_file(ana, "Zoo.txt", "zebra\nwalrus")
    saved(ana, "Export")
    ben.sees("Zoo")
    ana.press("Delete")
    ana.page.get_by_role("dialog", name="for good").get_by_role("button", name="Delete").click()
    for guest in (ana, ben):
        expect(guest.page.get_by_text("Zoo")).to_have_count(0)

    ana.press("Add your own words")
    choose_file(ana, "Farm.txt", "goat\nhen")
    ana.press("Save and use")
    ben.sees("Farm")
    ana.page.close()
    expect(ben.button("Start game")).to_be_visible()
    expect(ben.unfolded(ben.page.get_by_role("radio", name="Farm"))).to_be_checked()
    expect(ben.button("Edit Farm")).to_have_count(0)
    expect(ben.page.get_by_role("switch", name="Mix")).to_have_count(0)
    ben.press("Print and play")
    expect(ben.page.get_by_role("dialog")).to_contain_text("Paper")
    expect(ben.page.get_by_role("dialog")).not_to_contain_text("Farm")
