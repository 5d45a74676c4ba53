"""How often the guessing bot names the giving bot's scenes. The last line of output is JSON."""

import argparse
import json
import resource
import statistics
import sys
import time
from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from seethrough.pictures.acting import passages
from seethrough.pictures.drawing import as_svg
from seethrough.pictures.enigmas import Enigma, built_in
from seethrough.pictures.picture import Picture
from seethrough.pictures.scenes import scenes
from seethrough.pictures.vision.__main__ import load
from seethrough.pictures.vision.candidates import known
from seethrough.pictures.vision.client import DEFAULT_MODEL
from seethrough.pictures.vision.messages import Look
from seethrough.pictures.vision.ranking import Ranker

_BLANK = ()


class Trial(NamedTuple):
    ranking: list[str]
    place: int
    """Of the answer itself, from 1. A synonym that the judge would take does not count."""
    seconds: float
    cpu_seconds: float


def is_for_tuning(id_: str) -> bool:
    return sha256(id_.encode()).digest()[0] % 2 == 0


def trial(ranker: Ranker, enigma: Enigma, picture: Picture) -> Trial:
    wall, cpu = time.perf_counter(), time.process_time()
    ranking = ranker.rank(Look(enigma.clue, as_svg(picture, background="none")))
    place = ranking.index(enigma.answer) + 1
    return Trial(ranking, place, time.perf_counter() - wall, time.process_time() - cpu)


def shares(places: list[int], prefix: str = "") -> dict[str, float]:
    return {f"{prefix}top{n}": statistics.mean(p <= n for p in places) for n in (1, 5)}


def measure(model: str, *, tuning: bool) -> dict[str, object]:
    ranker = load(model)
    print("Reading the candidates. The first time, this takes minutes.", file=sys.stderr)
    began = time.process_time()
    while ranker.read_ahead():
        pass
    reading = time.process_time() - began

    enigmas = {id_: built_in()[id_] for id_ in scenes() if is_for_tuning(id_) == tuning}
    last, first = [], []
    for id_, enigma in enigmas.items():
        pictures = list(passages(scenes()[id_]))
        last.append(trial(ranker, enigma, pictures[-1]))
        first.append(
            last[-1] if pictures[0] == pictures[-1] else trial(ranker, enigma, pictures[0])
        )
        print(f"{last[-1].place:4} {enigma.answer}: {', '.join(last[-1].ranking[:3])}", flush=True)
    under = Counter(candidate.clue for candidate in known())
    a_clue = {enigma.clue: enigma for enigma in enigmas.values()}
    blind = {clue: trial(ranker, enigma, _BLANK).ranking for clue, enigma in a_clue.items()}
    rivals = [under[enigma.clue] for enigma in enigmas.values()]

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "model": model,
        "half": "tuning" if tuning else "held out",
        "scenes": len(enigmas),
        "candidates": len(known()),
        "candidates_a_clue": statistics.mean(rivals),
        "candidates_a_clue_least": min(under.values()),
        "candidates_a_clue_most": max(under.values()),
        **shares([t.place for t in last]),
        **shares([t.place for t in first], "first_stage_"),
        **{f"clue_only_top{n}": statistics.mean(n / r for r in rivals) for n in (1, 5)},
        **shares([blind[e.clue].index(e.answer) + 1 for e in enigmas.values()], "empty_table_"),
        "look_seconds": statistics.median(t.seconds for t in last),
        "look_cpu_seconds": statistics.median(t.cpu_seconds for t in last),
        "look_cpu_seconds_most": max(t.cpu_seconds for t in last),
        "reading_cpu_seconds": reading,
        "peak_memory_mb": round(peak / (10**6 if sys.platform == "darwin" else 10**6 / 1024)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL, metavar="NAME_OR_FOLDER")
    parser.add_argument("--tuning", action="store_true", help="Score the half that is for tuning.")
    options = parser.parse_args()
    figures = measure(options.model, tuning=options.tuning)
    print(json.dumps({k: round(v, 3) if isinstance(v, float) else v for k, v in figures.items()}))


if __name__ == "__main__":
    main()
