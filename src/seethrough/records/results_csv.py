"""A room's results as CSV, one row for each player in each game."""

import csv
import io
from collections.abc import Sequence

from seethrough.i18n import for_the_page
from seethrough.kernel.spreadsheet_text import as_text
from seethrough.records.results import GameResult

_COLUMNS = ("number", "game", "finished_at", "player", "bot", "team", "score", "place", "won")
# These come after each game's own, so that no column of an earlier release has moved.
_LATER_COLUMNS = ("team_name", "player_id", "left")
_TEAMS = ("stars", "hearts", "drops", "leaves", "moons", "flames", "suns", "bolts")


def results_csv(games: Sequence[GameResult], language: str) -> bytes:
    words = for_the_page(language)
    figures = list(dict.fromkeys(name for g in games for p in g.players for name in p.figures))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow((*_COLUMNS, *figures, *_LATER_COLUMNS))
    writer.writerows(
        (
            *(game.number, game.game, game.finished_at, as_text(player.name), int(player.bot)),
            None if player.team is None else player.team + 1,
            *(player.score, player.place, int(player.won)),
            *map(player.figures.get, figures),
            None if player.team is None else words[f"team.{_TEAMS[player.team]}"],
            *(player.id, int(player.left)),
        )
        for game in games
        for player in game.players
    )
    # Without the byte order mark, Excel garbles every accent.
    return text.getvalue().encode("utf-8-sig")
