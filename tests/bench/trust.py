"""How often a spoilt page is verified although the board read from it is not the one that it shows.

    python tests/bench/trust.py [FOLDER] [--cases N] [--seed S] [--damage NAME]... [--photos] [--keep DIR]

Each case prints a puzzle in a random style, spoils one clue, and extracts it, with its genre given, from a
PDF, a PNG or a simulated scan, or with --photos from a simulated photo. After a smudge only the original
board counts as right. FOLDER holds .jsonl files with a puzzle (`genre`, `board`) on each line; without it,
the genres' own examples are printed.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageOps

import ingest
from fixtures.printing import STYLES, Figure, Wear, house_style, render_pages, scanned
from fixtures.printing.damage import DAMAGES
from fixtures.printing.pictures import pdf_of, png
from fixtures.second_reader.wear import photographed
from ingest.genres import all_genres, find_genre
from ingest.model.document import Puzzle
from ingest.pipeline.identity import fingerprint

LARGEST_SIDE = 12
TIMEOUT = 3
WRONG = "VERIFIED WRONG"
# Only the solver stood in the way, so the same misreading on another puzzle could be verified.
LUCKY = "wrong, no doubt"
FAILURES = ("no grid", LUCKY, WRONG)
OUTCOMES = ("verified right", "right, held back", "wrong, doubted", *FAILURES)


def load_boards(folder):
    """Boards by genre, so that each genre is drawn equally often."""
    if folder is None:
        return {genre.id: [genre.example()] for genre in all_genres()}
    boards = defaultdict(list)
    for path in sorted(folder.glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            puzzle = Puzzle.model_validate_json(line)
            grid = puzzle.board.geometry()
            fits = 0 < max(grid.rows, grid.cols) <= LARGEST_SIDE and puzzle.board.marks
            unique = puzzle.verdict is None or puzzle.verdict.status == "unique"
            if fits and unique and not puzzle.variants and find_genre(puzzle.genre):
                boards[puzzle.genre].append(puzzle.board)
    return dict(boards)


def spoil(boards, damage, rng):
    """None if no board has a clue that this damage applies to."""
    for genre in rng.sample(sorted(boards), len(boards)):
        style = house_style(find_genre(genre), rng.choice(list(STYLES.values())))
        if spoilt := DAMAGES[damage](Figure(rng.choice(boards[genre]), style), rng):
            return genre, spoilt
    return None


def deliver(spoilt, rng, photos):
    """The file that a user would bring, and the end of its name."""
    pdf = pdf_of(spoilt.figure, retouch=spoilt.retouch)
    if photos:
        return photo(pdf, spoilt.figure, rng), "photo.png"
    medium = rng.choice(("vector.pdf", "clean.png", "scan.png"))
    if medium == "vector.pdf":
        return pdf, medium
    [page] = render_pages(pdf)
    wear = Wear(skew=rng.uniform(-1.5, 1.5), seed=rng.randrange(1000))
    return png(page) if medium == "clean.png" else scanned(png(page), wear), medium


def photo(pdf, figure, rng):
    """Askew, out of focus and unevenly lit, at 32 to 64 pixels a cell."""
    pitch = rng.uniform(32, 64)
    [page] = render_pages(pdf, round(72 * pitch / figure.style.cell))
    square = ImageOps.pad(page, (max(page.size),) * 2, color=255)
    tilted = square.rotate(rng.uniform(-3, 3), Image.Resampling.BICUBIC, fillcolor=255)
    return png(Image.fromarray(photographed(np.asarray(tilted.convert("RGB")), pitch, rng)))


def outcome(puzzles, shown):
    if any(puzzle.verified and puzzle.fingerprint != shown for puzzle in puzzles):
        return WRONG
    if any(puzzle.verified for puzzle in puzzles):
        return "verified right"
    if any(puzzle.fingerprint == shown for puzzle in puzzles):
        return "right, held back"
    if not puzzles:
        return "no grid"
    return "wrong, doubted" if all(puzzle.doubts for puzzle in puzzles) else LUCKY


def difference(shown, read):
    def listed(marks):
        return [" ".join(map(str, mark.model_dump(exclude_none=True).values())) for mark in marks.elements()]

    on_page, in_output = Counter(shown.marks), Counter(read.marks)
    return f"lacks {listed(on_page - in_output)}, adds {listed(in_output - on_page)}"


def run_case(boards, damage, name, photos, keep):
    rng = Random(name)
    if not (case := spoil(boards, damage, rng)):
        return None
    genre, spoilt = case
    file, ending = deliver(spoilt, rng, photos)
    puzzles = ingest.extract(file, genre=genre, timeout=TIMEOUT).puzzles
    result = outcome(puzzles, fingerprint(genre, (), spoilt.shows))
    name = f"{name}-{genre}-{ending}"
    if result in (LUCKY, WRONG):
        read = next(puzzle.board for puzzle in puzzles if not puzzle.doubts)
        print(f"{result}: {name}, spoilt at {spoilt.at}: {difference(spoilt.shows, read)}", flush=True)
    if keep and result in FAILURES:
        folder = keep / result.lower().replace(",", "").replace(" ", "-")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(file)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--cases", type=int, default=30, help="for each kind of damage")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--damage", action="append", choices=DAMAGES)
    parser.add_argument("--photos", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save the files of the last three columns")
    arguments = parser.parse_args()
    if not (boards := load_boards(arguments.folder)):
        parser.error(
            f"{arguments.folder} has no .jsonl file with a puzzle of up to {LARGEST_SIDE} cells a side"
        )

    counts = {}
    for damage in arguments.damage or DAMAGES:
        names = (f"{damage}-{arguments.seed}-{number}" for number in range(arguments.cases))
        results = (run_case(boards, damage, name, arguments.photos, arguments.keep) for name in names)
        counts[damage] = Counter(filter(None, results))
    counts["all"] = sum(counts.values(), Counter())
    print(f"{'damage':16}{'cases':>6}" + "".join(f"{name:>18}" for name in OUTCOMES))
    for damage, count in counts.items():
        print(f"{damage:16}{count.total():6}" + "".join(f"{count[name]:18}" for name in OUTCOMES))


if __name__ == "__main__":
    main()
