"""An export reads back the same, and no file can crash the reader."""

import csv
import io
import json
from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from seethrough.packs.reader import read
from seethrough.packs.uploads import checked
from seethrough.packs.warnings import UnreadableError
from seethrough.packs.writer import as_csv
from seethrough.pictures.enigmas import Enigma, Pack, built_in
from tests.support.workbooks import ods, xlsx

TRICKY = [*",;\t|\n\r\"'#=+-@[]{}: é1", "1. ", "- ", " - ", "answer", "clue", "also", "sep=", "cat"]
scraps = st.lists(st.sampled_from(TRICKY), max_size=8).map("".join)
texts = st.builds(
    "{}{}a{}".format, scraps, st.text(st.characters(categories="LNPSM"), max_size=3), scraps
)
enigmas = st.builds(
    Enigma, texts, texts, st.lists(texts, max_size=2).map(tuple), st.just("") | texts
)
documents = st.recursive(
    st.none() | st.integers() | scraps,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(TRICKY), inner),
    max_leaves=12,
)


@given(st.lists(enigmas, min_size=1, max_size=6))
def test_an_export_reads_back_the_same_and_holds_no_formula(brought):
    pack = None
    with suppress(UnreadableError):
        pack = checked(Pack("Ours", tuple(brought)))
    assume(pack)
    again = read(as_csv(pack), "Ours.csv")
    assert (again.pack(), again.questions, again.warnings) == (pack, (), ())
    rows = csv.reader(io.StringIO(as_csv(pack).decode("utf-8-sig")))
    assert not any(cell.startswith(tuple("=+-@\t\r")) for row in rows for cell in row)


def test_the_built_in_deck_survives_an_export():
    pack = Pack("Deck", tuple(built_in().values()))
    assert read(as_csv(pack), "Deck.csv").pack() == pack


def reads_every_way_or_is_refused(data):
    with suppress(UnreadableError):
        reading = read(data)
        assert checked(reading.pack()) == reading.pack()
        for question in reading.questions:
            for option in question.options:
                with suppress(UnreadableError):
                    read(data, "", {question.code: option.id})


@settings(max_examples=300)
@given(st.binary() | st.lists(scraps).map("\n".join).map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    reads_every_way_or_is_refused(data)


@given(documents)
def test_any_json_is_read_or_refused(document):
    reads_every_way_or_is_refused(json.dumps(document).encode())


@given(
    st.lists(st.lists(scraps, max_size=4), max_size=5), st.integers(0, 2000), st.binary(max_size=2)
)
def test_any_workbook_is_read_or_refused_even_when_damaged(rows, at, damage):
    for data in xlsx(Words=rows), ods(rows):
        reads_every_way_or_is_refused(data[:at] + damage + data[at + len(damage) :])
