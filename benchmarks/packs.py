"""Times the pack reader, and its peak memory, on each format at two sizes."""

import io
import json
import time
import tracemalloc
from collections.abc import Iterable

from docx import Document

from seethrough.packs.reader import read
from tests.support.workbooks import ods, xlsx


def docx(lines: Iterable[str]) -> bytes:
    document, file = Document(), io.BytesIO()
    last = document.add_paragraph()
    for line in lines:
        last.insert_paragraph_before(line)
    document.save(file)
    return file.getvalue()


def files(size: int) -> dict[str, bytes]:
    header = ["answer", "clue", "also"]
    rows = [[f"crème brûlée {n}", f"Topic {n % 13}", f"custard {n}"] for n in range(size)]
    return {
        "lines": "\n".join(row[0] for row in rows).encode(),
        "csv": "\n".join(map(",".join, [header, *rows])).encode(),
        "json": json.dumps([dict(zip(header, row, strict=True)) for row in rows]).encode(),
        "yaml": "".join("- answer: {}\n  clue: {}\n  also: {}\n".format(*r) for r in rows).encode(),
        "markdown": "\n".join(["# Words", *(f"- {row[0]}: {row[2]}" for row in rows)]).encode(),
        "docx": docx(row[0] for row in rows),
        "xlsx": xlsx(Words=[header, *rows]),
        "ods": ods([header, *rows]),
    }


def measure(data: bytes) -> dict[str, float]:
    began = time.process_time()
    read(data)
    seconds = time.process_time() - began
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {"cpu_s": round(seconds, 2), "python_mb": round(peak / 2**20, 1)}


if __name__ == "__main__":
    for small in files(1).values():
        read(small)
    sizes = (2_000, 20_000)
    print(json.dumps({n: {kind: measure(data) for kind, data in files(n).items()} for n in sizes}))
