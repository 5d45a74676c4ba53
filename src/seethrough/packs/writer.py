"""Writes a pack as CSV that reads back the same, and that no spreadsheet takes for formulas."""

import csv
import io

from seethrough.kernel.spreadsheet_text import as_text
from seethrough.packs.headings import EXPORTED
from seethrough.pictures.enigmas import Pack


def as_csv(pack: Pack) -> bytes:
    text = io.StringIO()
    # Quotes keep "# 1" from being a comment, and "a;=b" whole where lists part at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    rows = [(*EXPORTED, "Meaning")]
    rows += [(e.answer, e.clue, "|".join(e.also), e.meaning) for e in pack.enigmas]
    width = 4 if any(enigma.meaning for enigma in pack.enigmas) else 3
    writer.writerows(map(as_text, row[:width]) for row in rows)
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")
