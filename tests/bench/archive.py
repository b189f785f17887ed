"""Time `list` on an archive of 50,000 puzzles: python tests/bench/archive.py FOLDER [PUZZLES]

The archive is built in FOLDER, unless it is there, from the genres' examples. Each figure is
the best of three cold starts of the command.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from ingest.archive.sourcefile import Extraction, Provenance
from ingest.archive.sources import store_extraction
from ingest.archive.store import Archive
from ingest.genres import all_genres
from ingest.model.board import Mark
from ingest.model.document import Document, Puzzle, Source
from ingest.pipeline.verify import verify_puzzle

PUZZLES_A_SOURCE = 25
QUESTIONS = (
    ["--genre", "akari"],
    ["--genre", "akari", "--json"],
    ["--size", "5x5", "--verdict", "verified", "--author", "setter 7"],
    ["--text", "bulb"],
    ["--source", "round-12"],
    ["--duplicates"],
    [],
)


def build(path: Path, count: int) -> None:
    archive = Archive.create(path)
    examples = [
        verify_puzzle(Puzzle(genre=g.id, rules=g.summary, board=g.example()), 10) for g in all_genres()
    ]
    for first in range(0, count, PUZZLES_A_SOURCE):
        name = f"round-{first // PUZZLES_A_SOURCE}.pdf"
        sha256 = hashlib.sha256(name.encode()).hexdigest()
        puzzles = [
            numbered(examples[number % len(examples)], number, Source(input=name, sha256=sha256, page=1))
            for number in range(first, min(first + PUZZLES_A_SOURCE, count))
        ]
        provenance = Provenance(input=name, sha256=sha256, version="0", options={}, settled=True)
        store_extraction(archive.folder, provenance, Extraction(Document(puzzles=puzzles)), None)


def numbered(example: Puzzle, number: int, source: Source) -> Puzzle:
    content = number - 1 if number % 50 == 1 else number  # one in fifty repeats a fingerprint
    return example.but(
        id=f"{number:016x}",
        fingerprint=f"v1:{hashlib.sha256(str(content).encode()).hexdigest()[:32]}",
        label=str(number),
        author=f"Setter {number % 100}",
        source=source,
        board=example.board.but(ignored=[Mark(kind="text", at=(0, 0), text=str(number))]),
    )


def timed(*arguments: object) -> tuple[float, float, int]:
    """CPU seconds, seconds on the clock, and bytes printed."""
    before, began = os.times(), time.perf_counter()
    command = [sys.executable, "-m", "ingest", "list", *map(str, arguments)]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return cpu, time.perf_counter() - began, len(printed)


def main(path: Path, count: int = 50_000) -> None:
    if not path.exists():
        build(path, count)
    shutil.rmtree(Archive(path).folder.cache, ignore_errors=True)
    line = "{:.2f} s CPU  {:.2f} s clock  {:>11,} bytes  {}"
    print(line.format(*timed(path, "--size", "1x1"), "rebuilding the index"), flush=True)
    for question in QUESTIONS:
        best = min(timed(path, *question) for _ in range(3))
        print(line.format(*best, " ".join(["list", *question])), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
