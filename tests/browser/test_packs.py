"""A host brings words in the lobby."""

from playwright.sync_api import expect

from tests.games.imagine.browser.imagine import begin_turn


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
    ana.press("Add a row")
    ana.page.keyboard.type("igloo")
    box(ana, "Name of the pack").fill("Our trip")
    box(ana, "Clue for all").fill("Holiday")
    ana.page.keyboard.press("Escape")
    ana.press("Go back")
    ana.press("Save and use")

    ben.sees("Our trip")
    ben.sees("4 secrets")
    assert "walrus" not in ben.page.content()
    ana.press("Start game")
    _, answer, (guesser,) = begin_turn([ana, ben])
    assert answer in ("zebra", "quince", "walrus", "igloo")
    guesser.sees("Holiday")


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
