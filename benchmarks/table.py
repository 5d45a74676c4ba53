"""Measures how smoothly a card drags over a full table on a slow phone, for giver and watcher."""

import argparse
import json
import os
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.timing import percentile
from tests.browser.party import Guest, Party, chromium
from tests.games.imagine.browser import imagine
from tests.pictures.browser import table
from tests.support.server import Server

SLOWDOWN = 4
BUDGET_MS = 17
TARGET = 0.95
_ROLES = ("giver", "watcher")
_CARD = "square"
_CORNERS = (400, 2000)
_PIXELS_PER_SECOND = 180

# Notes when each frame began, and whether the dragged card had moved since the one before.
_RECORD = """piece => {
  const frames = window.benchFrames = [];
  let last = piece.style.transform;
  requestAnimationFrame(function note(at) {
    frames.push([at, piece.style.transform !== last]);
    last = piece.style.transform;
    if (window.benchFrames === frames) requestAnimationFrame(note);
  });
}"""
_COLLECT = "() => { const frames = benchFrames; benchFrames = null; return frames; }"


def drag_to_and_fro(giver: Guest, strokes: int) -> None:
    """Chromium makes the touches itself, and like a real finger they never wait for the page."""
    cdp = giver.page.context.new_cdp_session(giver.page)
    for _ in range(strokes):
        lying = table.pose(giver, _CARD)
        goal = _CORNERS[lying.x < sum(_CORNERS) / 2]
        x, y = table.spot(giver, lying.x, lying.y)
        to_x, to_y = table.spot(giver, goal, goal)
        stroke = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y}
        cdp.send(
            "Input.synthesizeScrollGesture",
            {**stroke, "speed": _PIXELS_PER_SECOND, "gestureSourceType": "touch"},
        )
        table.sees_pose(giver, _CARD, within=200, x=goal, y=goal)
    cdp.detach()


def summary(frames: list[tuple[float, bool]]) -> dict[str, float]:
    """Leaves out the rests between strokes, whose frames cost nothing."""
    gaps = [
        later - earlier for (earlier, moved), (later, moves) in pairwise(frames) if moved or moves
    ]
    return {
        "": round(sum(gap < BUDGET_MS for gap in gaps) / len(gaps), 4),
        "_frames": len(gaps),
        "_p99_ms": round(percentile(gaps, 99), 1),
    }


def measure(giver: Guest, watcher: Guest, role: str, strokes: int) -> dict[str, float]:
    """Slows one page at a time, because Chromium does it by keeping a core busy."""
    guest = giver if role == "giver" else watcher
    table.agree(giver, watcher)
    cdp = guest.page.context.new_cdp_session(guest.page)
    cdp.send("Performance.enable", {"timeDomain": "threadTicks"})

    def record() -> dict[str, float]:
        table.piece(guest, _CARD).evaluate(_RECORD)
        drag_to_and_fro(giver, strokes)
        return summary(guest.page.evaluate(_COLLECT))

    def cpu_ms() -> float:
        metrics = cdp.send("Performance.getMetrics")["metrics"]
        return 1000 * next(row["value"] for row in metrics if row["name"] == "TaskDuration")

    drag_to_and_fro(giver, 1)
    before = cpu_ms()
    frames = record()["_frames"]
    cost = round((cpu_ms() - before) / frames, 2)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    slowed = record()
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    cdp.detach()
    return {**slowed, "_cpu_ms": cost}


def play(party: Party, strokes: int) -> dict[str, dict[str, float]]:
    # With only two players, turns would be timed.
    guests = imagine.gather(party, "Ana", "Ben", "Cleo", device_scale_factor=2)
    giver, _, (watcher, spare) = imagine.begin_turn(guests)
    spare.page.close()

    table.lay(giver, _CARD)
    results = {f"{role}_one_card": measure(giver, watcher, role, strokes) for role in _ROLES}
    table.cards(giver).get_by_role("button").evaluate_all("all => all.forEach(b => b.click())")
    table.lay(giver, _CARD)
    giver.press("Front")
    expect(table.board(giver).locator(".piece")).to_have_count(61)
    return results | {role: measure(giver, watcher, role, strokes) for role in _ROLES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.table", description=__doc__)
    parser.add_argument("--strokes", type=int, default=6, help="drags for each figure")
    strokes = parser.parse_args().strokes
    if strokes < 1:
        parser.error("--strokes takes a whole number, 1 or more")
    load = round(os.getloadavg()[0], 2)
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        results = play(Party(browser, server), strokes)

    print(
        f"Frames under {BUDGET_MS} ms, with the CPU slowed {SLOWDOWN} times. Target: {TARGET:.0%}"
    )
    for name, row in results.items():
        share = f"{row['']:7.1%} of {row['_frames']}, p99 {row['_p99_ms']} ms"
        print(f"{name:18}{share}; unslowed, {row['_cpu_ms']} ms of CPU a frame")
    flat = {name + key: value for name, row in results.items() for key, value in row.items()}
    print(json.dumps({**flat, "slowdown": SLOWDOWN, "strokes": strokes, "load": load}))


if __name__ == "__main__":
    main()
