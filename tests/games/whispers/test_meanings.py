"""A pack's meaning stays with the player who took the word, until its chain is revealed."""

import msgspec

from seethrough.games.whispers import moves
from seethrough.pictures.enigmas import Enigma, PackInPlay
from tests.games.whispers.driver import Table
from tests.games.whispers.test_album import hung


def test_a_meaning_is_not_passed_down_the_chain():
    words = tuple(Enigma(f"zebra {n}", "Joke", meaning=f"stripes {n}") for n in range(20))
    table = Table(4, pack=PackInPlay(words, mixed=False))
    taken = {}
    for seat in table.seats:
        offer = table.scene(seat).offers[0]
        assert table.move(seat, moves.Choose, 0) is None
        assert offer.meaning == offer.answer.replace("zebra", "stripes")
        assert table.scene(seat).meaning == offer.meaning
        taken[offer.answer] = offer.meaning
    assert b"stripes" not in msgspec.json.encode(table.view())
    table.play_step()
    while table.view().step:
        assert b"stripes" not in msgspec.json.encode([table.view(s) for s in (*table.seats, None)])
        table.play_step()
    first = table.scene().chain.links[0]
    assert first.meaning == taken[first.words]
    assert {each.answer: each.meaning for each in hung(table.watch()) if each.meaning} == taken
