"""Print and play, from the page."""

from playwright.sync_api import expect

from tests.support.pdf import pages, words


def test_a_visitor_downloads_a_box_on_their_own_paper(party):
    ana = party.guest("Ana", locale="en-US")
    asked = []
    ana.page.on("request", lambda request: asked.append(request.url))
    ana.page.goto(party.url)
    expect(ana.button("Print and play")).to_be_visible()
    assert not any("PrintDialog" in url for url in asked)

    ana.press("Print and play")
    expect(ana.page.get_by_role("radio", name="Letter")).to_be_checked()
    assert any("PrintDialog" in url for url in asked)
    ana.choose("Imagine")
    ana.page.get_by_label("Printed in").select_option("Deutsch")
    with ana.page.expect_download() as download:
        ana.press("Download PDF")
    ana.sees("Your PDF is ready")
    assert download.value.suggested_filename == "imagine-de-letter.pdf"
    printed = pages(download.value.path().read_bytes())
    assert (len(printed), printed[0].mediabox.width) == (15, 612)
    assert "Die Regeln" in words(printed[0])


def test_the_lobby_offers_the_room_s_game(party):
    ana = party.host("Ana", "Imagine", locale="en-GB")
    ana.press("Print and play")
    dialog = ana.page.get_by_role("dialog", name="Print and play")
    expect(dialog.get_by_role("radio", name="Imagine")).to_be_checked()
    expect(dialog.get_by_role("radio", name="A4")).to_be_checked()


def test_a_host_is_told_which_letter_of_their_pack_cannot_be_printed(party):
    ana = party.host("Ana", "Imagine")
    ana.press("Add your own words")
    ana.page.get_by_role("textbox", name="Paste or type a list").fill("zebra\nmoon 𓃠")
    ana.press("Read the list")
    ana.press("Save and use")
    ana.sees("2 secrets")
    ana.press("Print and play")
    ana.press("Download PDF")
    ana.sees("The letter “𓃠” in “moon 𓃠” cannot be printed")
    ana.page.get_by_role("dialog").get_by_role("radio", name="Built-in").check()
    with ana.page.expect_download():
        ana.press("Download PDF")
