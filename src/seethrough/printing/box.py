"""Binds a game's PDF: the rule sheet, how to make the set, and then the pieces."""

from collections.abc import Callable

from seethrough.pictures.enigmas import built_in
from seethrough.printing import Order, Printed, Unprintable, imagine, invisible, leaflet
from seethrough.printing.enigma_cards import deal, proofread
from seethrough.printing.press import Press


def print_box(order: Order, progress: Callable[[float], None]) -> Printed | Unprintable:
    press = Press(order)
    without_emoji = 0
    if order.game == "invisible":
        parts, illustrate = invisible.parts(press), invisible.illustrate
    else:
        enigmas = order.pack.enigmas if order.pack else tuple(built_in(order.language).values())
        proof = proofread(enigmas)
        if isinstance(proof, Unprintable):
            return proof
        without_emoji = proof.without_emoji
        parts, illustrate = imagine.parts(press, deal(proof.lines)), imagine.illustrate

    leaflet.rule_sheet(press, illustrate)
    press.turn_page()
    leaflet.making_sheet(press, parts)
    press.turn_page()
    pages = leaflet.PAGES + sum(len(part.pages) for part in parts)
    for part in parts:
        press.bookmark(part.name)
        for draw in part.pages:
            draw()
            progress(press.page / pages)
            press.turn_page()
    return Printed(press.finish(), pages, without_emoji)
