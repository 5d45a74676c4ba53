"""What Whispers puts in the report."""

from collections import Counter

from seethrough.games.whispers import GAME, moves
from seethrough.kernel.contract import End
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.enigmas import Enigma, PackInPlay
from seethrough.records.report import is_to_repeat, word_report
from tests.games.whispers.driver import Table
from tests.support.report import rows_of


def chain_of(*texts):
    """The first chain's rows, where every chain is given these words."""
    table = Table(4)
    for text in texts[0], texts[1], None, texts[2]:
        table.play_step(text)
    return rows_of(GAME, table.watch().records)[:4]


def test_a_word_that_is_named_rightly_stays_the_same_word():
    rows = chain_of("Lighthouse", "a lighthose", "soup")
    assert {row.word.enigma.answer for row in rows} == {"Lighthouse"}
    assert [row.outcome for row in rows] == ["got_across", "got", "built", "missed"]


def test_a_misspelling_that_is_passed_on_never_becomes_a_word_to_learn():
    rows = chain_of("le poisson", "le poison", "le poisson")
    assert [(row.word.enigma.answer, row.word.passed_on, row.misspellings) for row in rows] == [
        ("le poisson", False, ()),
        ("le poisson", False, ("le poison",)),
        ("le poison", True, ()),
        ("le poison", True, ()),
    ]
    assert [is_to_repeat(word_report(some, Withheld())) for some in (rows[:2], rows[2:])] == [
        True,
        False,
    ]


def test_a_dealt_word_keeps_all_that_its_pack_says_and_a_naming_its_time():
    fish = Enigma("le poisson", "Animal", ("la poiscaille",), "fish")
    table = Table(3, pack=PackInPlay((fish,), mixed=False))
    for seat in table.seats:
        table.move(seat, moves.Choose, 0)
    table.play_step()
    table.wait(7000)
    rows = rows_of(GAME, table.play_steps("la poiscaille").watch().records)
    assert {(row.word.enigma, row.word.author) for row in rows} == {(fish, None)}
    assert [row.after for row in rows if not row.gave] == [7000] * 3


def test_silence_is_a_miss_only_for_a_player_who_was_there_and_had_their_time():
    def namers(finish):
        table = Table(4)
        table.play_step()
        table.connect(4, present=False)
        table.work(1)
        finish(table)
        table.happen(End())
        return Counter((r.seat, r.outcome) for r in rows_of(GAME, table.records) if not r.gave)

    assert namers(Table.wait) == {(seat, "missed"): 1 for seat in (1, 2, 3)}
    assert namers(Table.skip) == {(1, "missed"): 1, (2, "cut_short"): 1, (3, "cut_short"): 1}
