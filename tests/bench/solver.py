"""Time the solver for each genre, beside puzzlekit where it is installed.

    python tests/bench/solver.py [FOLDER] [--genre ID]... [--timeout S]

FOLDER holds .jsonl files with a puzzle (`genre`, `board`, perhaps `variants`) on each line. Without it, the
genres' own examples are timed. Times are CPU milliseconds on one thread. Ours include the proof that there
is no second solution; puzzlekit stops at its first.
"""

import argparse
import contextlib
import io
import json
import time
from collections import defaultdict
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median

from ingest.genres import all_genres, find_genre
from ingest.model.board import Board
from ingest.solver.clues import Clues

# puzzlekit's name for each genre that `for_puzzlekit` can write, and the fields it wants beside the size.
PLAIN, ROOMS = ("grid",), ("grid", "region_grid")
PEER_GENRES = {
    "akari": ("akari", PLAIN),
    "aqre": ("aqre", ROOMS),
    "balance-loop": ("balance_loop", PLAIN),
    "cave": ("cave", PLAIN),
    "country-road": ("country_road", ROOMS),
    "domino-hunt": ("dominos", PLAIN),
    "heyawake": ("heyawake", ROOMS),
    "hidato": ("hidoku", PLAIN),
    "hitori": ("hitori", PLAIN),
    "kurodoko": ("kuromasu", PLAIN),
    "kurotto": ("kurotto", PLAIN),
    "lits": ("lits", ROOMS),
    "masyu": ("masyu", PLAIN),
    "moon-or-sun": ("moon_sun", ROOMS),
    "nanro": ("nanro", ROOMS),
    "norinori": ("norinori", ROOMS),
    "nurikabe": ("nurikabe", PLAIN),
    "nurimisaki": ("nurimisaki", PLAIN),
    "ripple-effect": ("hakyuu", ROOMS),
    "shikaku": ("shikaku", PLAIN),
    "simple-loop": ("simple_loop", PLAIN),
    "slitherlink": ("slitherlink", PLAIN),
    "star-battle": ("starbattle", (*ROOMS, "num_stars")),
    "sudoku": ("jigsaw_sudoku", ROOMS),
    "tents": ("tent", ("grid", "rows", "cols")),
    "yin-yang": ("yin_yang", PLAIN),
}
PEER_SYMBOLS = {"tree": "x", "moon": "x", "sun": "o"}


@dataclass
class Run:
    milliseconds: float
    finished: bool


def timed(work, *arguments):
    start = time.process_time()
    finished = work(*arguments)
    return Run((time.process_time() - start) * 1000, finished)


def ours(genre, board, variants, timeout):
    return find_genre(genre).judge(board, variants, timeout).status in ("unique", "multiple", "unsolvable")


def for_puzzlekit(genre, board):
    clues = Clues(board)

    def sign(cell):
        text, symbol = clues.texts.get(cell, ""), clues.symbols.get(cell)
        if symbol:
            return (PEER_SYMBOLS.get(symbol.shape) or symbol.color[0]) + text
        if text == "?" and genre == "kurotto":
            return "o"
        return text or ("x" if cell in clues.shades else "-")

    def beside(places):
        return [clues.outside[at][1][0] if at in clues.outside else "-" for at in places]

    rows = [clues.grid.row(r) for r in range(board.rows)]
    fields = {
        "grid": [[sign(cell) for cell in row] for row in rows],
        "region_grid": [[str(clues.region_of[cell] + 1) for cell in row] for row in rows],
        "rows": beside((r, -1) for r in range(board.rows)),
        "cols": beside((-1, c) for c in range(board.cols)),
        "num_stars": board.params.get("stars"),
    }
    name, wanted = PEER_GENRES[genre]
    return {"num_rows": board.rows, "num_cols": board.cols, **{key: fields[key] for key in wanted}}, name


def puzzlekit(source, name, timeout):
    """Whether it found a solution in time. Raises ValueError for a puzzle that it reads in another way."""
    from puzzlekit import solve

    with contextlib.redirect_stdout(io.StringIO()):
        result = solve(source, name, solver_options={"time_limit_sec": timeout, "num_search_workers": 1})
    status = result.solution_data["status"]
    if status == "Infeasible":
        raise ValueError(status)
    return status in ("Optimal", "Feasible")


def puzzles_in(folder):
    if folder is None:
        yield from ((genre.id, genre.example(), ()) for genre in all_genres())
        return
    for path in sorted(folder.glob("*.jsonl")):
        for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
            puzzle = json.loads(line)
            if puzzle.get("verdict", {}).get("status", "unique") == "unique":
                yield puzzle["genre"], Board.model_validate(puzzle["board"]), puzzle.get("variants") or ()


def figures(runs):
    if not runs:
        return " " * 31
    times = [run.milliseconds for run in runs]
    unfinished = sum(not run.finished for run in runs)
    return f"{len(runs):5} {median(times):7.1f} {mean(times):7.1f} {unfinished:9}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--genre", action="append")
    parser.add_argument("--timeout", type=float, default=10)
    args = parser.parse_args()
    if args.folder and not any(args.folder.glob("*.jsonl")):
        parser.error(f"{args.folder} holds no .jsonl file.")
    has_peer = find_spec("puzzlekit") is not None

    # Imports are no part of solving.
    warm_up = find_genre("akari").example()
    ours("akari", warm_up, (), args.timeout)
    if has_peer:
        puzzlekit(*for_puzzlekit("akari", warm_up), args.timeout)

    table = defaultdict(lambda: ([], [], []))
    for genre, board, variants in puzzles_in(args.folder):
        if find_genre(genre) is None or (args.genre and genre not in args.genre):
            continue
        every, shared, theirs = table[genre]
        every.append(timed(ours, genre, board, variants, args.timeout))
        if has_peer and genre in PEER_GENRES and not variants and not board.holes:
            with contextlib.suppress(ValueError):
                theirs.append(timed(puzzlekit, *for_puzzlekit(genre, board), args.timeout))
                shared.append(every[-1])

    totals = [[run for row in table.values() for run in row[column]] for column in range(3)]
    titles = ["puzzle-ingest", "the same, where both ran", "puzzlekit"][: 3 if has_peer else 1]
    print(" " * 16, *(f"{title:>31}" for title in titles), sep=" |")
    print(f"{'genre':16}", *["count  median    mean no answer"] * len(titles), sep=" |")
    for genre, row in [*sorted(table.items()), ("all", totals)]:
        print(f"{genre:16}", *map(figures, row[: len(titles)]), sep=" |")
    if not has_peer:
        print("puzzlekit is not installed. To compare with it: pip install '.[bench]'")


if __name__ == "__main__":
    main()
