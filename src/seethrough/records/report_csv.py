"""The report as CSV, one row for each pupil and enigma."""

import csv
import io

from seethrough.kernel.spreadsheet_text import as_text
from seethrough.pictures.report import Row
from seethrough.records.report import Pupil
from seethrough.records.results import GameResult

_COLUMNS = (
    *("number", "game", "finished_at", "round", "player", "answer", "role", "solved", "guesses"),
    *("guess_count", "outcome", "ms", "misspellings", "accepted", "meaning", "clue", "passed_on"),
    *("player_id", "left"),
)
_BETWEEN = " | "


class ReportCsv:
    """Written a row at a time, so that its caller can let other work in."""

    def __init__(self) -> None:
        self._text = io.StringIO()
        self._writer = csv.writer(self._text, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writerow(_COLUMNS)

    def add(self, game: GameResult, pupil: Pupil, row: Row) -> None:
        enigma = row.word.enigma
        cells = (
            *(game.number, game.game, game.finished_at, row.round, pupil.name, enigma.answer),
            *("giver" if row.gave else "guesser", int(row.solved)),
            _BETWEEN.join(answer.text for answer in row.answers),
            *(len(row.answers), row.outcome, row.after, _BETWEEN.join(row.misspellings)),
            _BETWEEN.join(answer.text for answer in row.answers if answer.accepted),
            *(enigma.meaning, enigma.clue, int(row.word.passed_on), pupil.id, int(pupil.left)),
        )
        self._writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in cells])

    def file(self) -> bytes:
        # Without the byte order mark, Excel garbles every accent.
        return self._text.getvalue().encode("utf-8-sig")
