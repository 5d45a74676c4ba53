"""A chain that begins with a pack's word is judged as the pack says."""

from seethrough.games.whispers import moves
from seethrough.games.whispers.oversight import OVERSIGHT
from seethrough.pictures.enigmas import Enigma, Marking, PackInPlay
from tests.games.whispers.driver import Table

FISH = PackInPlay((Enigma("le poisson", "Unit 3"),), False, Marking("fr", exact=True))


def naming():
    table = Table(4, pack=FISH, languages=("en", "fr", "de", "es"))
    for seat in table.seats:
        assert table.move(seat, moves.Choose, 0) is None
    table.play_step()
    return table


def test_a_slip_is_told_and_the_step_waits_until_it_is_put_right_or_sent_again():
    table = naming()
    for seat in table.seats:
        table.work(seat, "la poisson" if seat < 3 else "le poisson")
    table.wait(1000)
    assert [table.scene(seat).slip for seat in table.seats] == ["article", "article", None, None]
    assert table.view().done == (3, 4)
    slips = [said.slip for desk in OVERSIGHT.desks(table.state, "en") for said in desk.said]
    assert slips == ["article", "article", None, None]
    table.work(1, "le poisson")
    table.work(2, "la poisson")
    table.wait(1000)
    assert table.view().step == 3
    matches = {chain.links[2].seat: chain.links[2].match for chain in table.state.stock.chains}
    assert matches == {1: "survived", 2: "close", 3: "survived", 4: "survived"}


def test_the_word_goes_down_the_chain_untranslated_and_still_exact():
    table = naming()
    table.play_step("le poisson")
    assert {table.scene(seat).words for seat in table.seats} == {"le poisson"}
    table.play_step()
    table.work(1, "la poisson")
    assert table.scene(1).slip == "article"


def test_a_slip_does_not_tell_of_a_word_that_the_chain_has_lost():
    table = naming()
    table.play_step("le requin")
    table.play_step()
    table.work(1, "la poisson")
    assert table.scene(1).slip is None
