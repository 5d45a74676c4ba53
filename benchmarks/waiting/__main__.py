"""Plays each picture game with scripted players on a fake clock, and counts their waiting."""

import argparse
import contextlib
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.waiting import scripts
from seethrough.api import RefusedError, imagine, play, whispers

_TICK = 500
_SIZES = (6, 28)
MODES = {
    "turns": (imagine.Settings(), scripts.turns),
    "at_once": (imagine.Settings(style="at_once"), scripts.all_at_once),
    "whispers": (whispers.Settings(), scripts.chains),
}


@dataclass
class _Guest:
    name: str
    task: tuple[int, str] | None = None
    moves: list[tuple[int, object]] = field(default_factory=list)
    waited: int = 0


def _own_answer(scene: object) -> str | None:
    """The answer that this player is building, if they are."""
    return getattr(getattr(scene, "enigma", None) or scene, "answer", None)


def play_one(settings: object, script: Callable, size: int, seed: int) -> Counter[str]:
    """Totals over all its players, in milliseconds, but for `pictures`."""
    guests = [_Guest(f"P{seat}") for seat in range(1, size + 1)]
    table = play(settings, [guest.name for guest in guests], seed=seed)
    totals, answers, luck = Counter(), {}, Random(seed)
    while table.winners is None:
        for seat, guest in enumerate(guests, start=1):
            view = table.view(guest.name)
            answers[seat] = _own_answer(view.scene) or answers.get(seat)
            task = script(view, seat, luck, answers.get)
            if (view.round, task.name) != guest.task:
                guest.task = view.round, task.name
                guest.moves = sorted(
                    ((table.now + delay, move) for delay, move in task.moves), key=lambda m: m[0]
                )
                totals["pictures"] += task.name == "build"
            while guest.moves and guest.moves[0][0] <= table.now:
                # Somebody else may have ended the round in this same tick.
                with contextlib.suppress(RefusedError):
                    table.move(guest.name, guest.moves.pop(0)[1])
            guest.waited = 0 if task.busy else guest.waited + _TICK
            totals["longest_wait"] = max(totals["longest_wait"], guest.waited)
            totals.update(
                time=_TICK,
                busy=_TICK * task.busy,
                unfinished=_TICK * (task.busy and not task.finished),
                reveal=_TICK * (task.name == "reveal"),
                busy_in_reveal=_TICK * (task.name == "reveal" and task.busy),
            )
        table.wait(_TICK)
    return totals


def measure(mode: str, games: int) -> dict[str, float]:
    figures, waits, rates = {}, [], []
    for size in _SIZES:
        played = [play_one(*MODES[mode], size, seed) for seed in range(games)]
        total = sum(played, Counter())
        figures[f"busy_share_{size}"] = round(total["busy"] / total["time"], 2)
        figures[f"busy_until_done_share_{size}"] = round(total["unfinished"] / total["time"], 2)
        if total["reveal"]:
            before = (total["busy"] - total["busy_in_reveal"]) / (total["time"] - total["reveal"])
            figures[f"reveal_share_{size}"] = round(total["reveal"] / total["time"], 2)
            figures[f"busy_before_reveal_share_{size}"] = round(before, 2)
        waits += [game["longest_wait"] / 1000 for game in played]
        rates.append(600_000 * total["pictures"] / total["time"])
    return figures | {
        "longest_wait_s": max(waits),
        "pictures_per_player_per_10_min": round(min(rates), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.waiting", description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each mode, at each size")
    parser.add_argument("--mode", choices=MODES, action="append", help="the default is all")
    options = parser.parse_args()
    print(json.dumps({mode: measure(mode, options.games) for mode in options.mode or MODES}))


if __name__ == "__main__":
    main()
