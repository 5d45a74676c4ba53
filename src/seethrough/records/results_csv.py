"""A room's results as CSV, one row for each player in each game."""

import csv
import io
from collections.abc import Sequence

from seethrough.kernel.spreadsheet_text import as_text
from seethrough.records.results import GameResult

_COLUMNS = ("number", "game", "finished_at", "player", "bot", "team", "score", "place", "won")


def results_csv(games: Sequence[GameResult]) -> bytes:
    figures = list(dict.fromkeys(name for g in games for p in g.players for name in p.figures))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow((*_COLUMNS, *figures))
    writer.writerows(
        (
            *(game.number, game.game, game.finished_at, as_text(player.name), int(player.bot)),
            None if player.team is None else player.team + 1,
            *(player.score, player.place, int(player.won)),
            *map(player.figures.get, figures),
        )
        for game in games
        for player in game.players
    )
    # Without the byte order mark, Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")
