"""How often the judge is right about labelled guesses, and how fast, beside a plain ratio.

    python -m benchmarks.judge FILE.tsv ...

Each file has a header with the columns answer, guess, expected (accept or reject) and kind.
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz, utils

from benchmarks.timing import now, percentile
from seethrough.judge import Verdict, judge
from seethrough.judge.lexicon import preload

RATIO = 85


class Row(NamedTuple):
    answer: str
    guess: str
    expected: str
    kind: str


class Trial(NamedTuple):
    accepted: list[bool]
    millis: list[float]


def read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        lines = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        if missing := [name for name in Row._fields if name not in (lines.fieldnames or ())]:
            raise ValueError(f"{path} needs a header with these columns: {', '.join(missing)}.")
        rows = [Row(*(line[name] for name in Row._fields)) for line in lines]
    if any(row.expected not in {"accept", "reject"} or row.kind is None for row in rows):
        raise ValueError(f"Every row of {path} needs a kind, and must expect accept or reject.")
    return rows


def run(accepts: Callable[[str, str], bool], rows: list[Row]) -> Trial:
    """One pass only: a second would time the judge's caches."""
    trial = Trial([], [])
    for row in rows:
        start = now()
        accepted = accepts(row.answer, row.guess)
        trial.millis.append(now() - start)
        trial.accepted.append(accepted)
    return trial


def summary(rows: list[Row], trial: Trial) -> dict[str, float | None]:
    totals = Counter(row.expected for row in rows)
    taken = Counter(row.expected for row, yes in zip(rows, trial.accepted, strict=True) if yes)
    figures = {
        "right_accepted": taken["accept"] / totals["accept"] if totals["accept"] else None,
        "wrong_accepted": taken["reject"] / totals["reject"] if totals["reject"] else None,
        "p50_ms": percentile(trial.millis, 50),
        "p99_ms": percentile(trial.millis, 99),
    }
    return {name: None if value is None else round(value, 4) for name, value in figures.items()}


def print_rates(rows: list[Row], trials: dict[str, Trial]) -> None:
    print(f"{'Accepted':<28}{'rows':>6}" + "".join(f"{name:>10}" for name in trials))
    kinds = sorted({(row.expected, row.kind) for row in rows})
    for expected, kind in [*kinds, *sorted({(row.expected, "") for row in rows})]:
        places = [n for n, row in enumerate(rows) if row.expected == expected]
        places = [n for n in places if kind in {"", rows[n].kind}]
        rates = (sum(trial.accepted[n] for n in places) / len(places) for trial in trials.values())
        label = f"{expected}: {kind or 'ALL'}"
        print(f"{label:<28}{len(places):>6}" + "".join(f"{rate:>10.1%}" for rate in rates))
    for percent in (50, 99):
        times = (percentile(trial.millis, percent) or 0 for trial in trials.values())
        print(f"{f'p{percent}, ms':<34}" + "".join(f"{time:>10.3f}" for time in times))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the judge on labelled guesses.")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.tsv")
    parser.add_argument("--language", default="en")
    parser.add_argument("--mistakes", action="store_true", help="list the rows judged wrongly")
    options = parser.parse_args()
    try:
        rows = [row for path in options.files for row in read(path)]
    except (OSError, ValueError) as error:
        parser.error(str(error))

    start = now()
    preload(options.language)
    load_ms = round(now() - start)
    trials = {
        "judge": run(lambda a, g: judge(a, g, language=options.language) is Verdict.RIGHT, rows),
        "ratio": run(lambda a, g: fuzz.ratio(a, g, processor=utils.default_process) >= RATIO, rows),
    }

    if options.mistakes:
        for row, accepted in zip(rows, trials["judge"].accepted, strict=True):
            if accepted != (row.expected == "accept"):
                print(*row, sep="\t")
    print_rates(rows, trials)
    figures = {name: summary(rows, trial) for name, trial in trials.items()}
    print(json.dumps({"rows": len(rows), "load_ms": load_ms, **figures}))


if __name__ == "__main__":
    main()
