"""Brings a game of Invisible that an earlier release saved up to date."""

from seethrough.kernel.migrations import Json, Migrated, Migrations


def _from_format_1(state: Json) -> Migrated:
    for player in state["players"]:
        player["unadvised"] = player.pop("blind")
    playing = {player["seat"] for player in state["players"]}
    scores = {
        int(seat): tally["face_up"] - tally["face_down"] + tally["correction"]
        for seat, tally in state["tallies"].items()
        if int(seat) not in playing
    }
    return Migrated(state, left_with=scores)


MIGRATIONS = Migrations({1: _from_format_1})
