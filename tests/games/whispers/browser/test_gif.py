"""A chain's GIF keeps the motion that its builder gave a card."""

from PIL import Image, ImageSequence

from tests.browser.party import saved
from tests.pictures.browser.table import lay


def test_a_spinning_card_spins_in_its_chains_gif(party):
    ana = party.guest("Ana")
    ana.page.goto(party.url)
    ana.type_name()
    ana.press("Alone? Try it with bots")
    ana.page.get_by_role("group", name="Secrets").get_by_role("button").first.press("Enter")
    lay(ana, "arrow")
    ana.press("Spin")
    ana.press("Done")
    ana.sees("What is this?")
    ana.end_game()
    chains = ana.page.get_by_role("list", name="Chains").get_by_role("listitem")
    hers = chains.filter(has=ana.page.locator("figure", has_text="Ana built"))
    hers.get_by_role("button", name="Save this chain").click()
    with Image.open(saved(ana, "Save GIF").path()) as gif:
        # The words lie below the square picture.
        table = (0, 0, gif.width, gif.width)
        frames = {each.convert("RGB").crop(table).tobytes() for each in ImageSequence.Iterator(gif)}
    assert len(frames) >= 20, "A still picture of one card gives two: the bare table, and the card."
