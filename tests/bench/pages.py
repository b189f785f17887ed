"""What a page costs: the floor, the usual recipe, and our whole extraction stage by stage.

    python tests/bench/pages.py FOLDER-OR-PDF... [--recipe-cells N] [--scaling [--lengths SHORT LONG]]

Times are CPU milliseconds on one thread, Tesseract's included. Nothing is cached.
The floor renders each page at 200 dpi and takes its text. The recipe finds grids by their contours
and gives each inked cell to Tesseract; that costs seconds a page, so Tesseract is timed on a sample of cells.
--scaling runs the command itself on the pages repeated to make long PDFs.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from functools import wraps
from itertools import cycle, islice
from pathlib import Path
from pkgutil import resolve_name
from statistics import fmean

# Before NumPy and Tesseract start their threads.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", OMP_THREAD_LIMIT="1")

import cv2
import psutil
import pypdfium2
import pytesseract

import ingest
from fixtures.printing.pictures import pdf_of
from fixtures.printing.style import PLAIN
from fixtures.printing.typeset import example
from ingest.genres import all_genres

SCALE = 200 / 72
FLOORS = 2  # warm renders before the command, and as many after it
SHORT, LONG = 30, 300  # pages
STAGES = {
    "render and text": ["pages.pdf:PdfPages.page", "pages.pdf:PdfPages.text"],
    "find": ["vision.finder:find_grids"],
    "read": ["vision.reader:read_grid", "vision.beside:find_legends"],
    "audit": ["vision.audit:audit"],
    "OCR": ["pages.tesseract:recognise"],
    "layout": ["text.booklet:read_booklet_words"],
    "interpret and solve": ["pipeline.puzzle:make_puzzle"],
    "checks": [
        "checks.key:check_answer_key",
        "checks.solution:check_printed_solution",
        "pipeline.page_links:checked_by_links",
        "pipeline.page_links:sort_links",
        "pipeline.solutions:pair_solutions",
    ],
}


def cpu():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


class Stopwatch:
    """Charges each moment to the innermost stage that is running."""

    def __init__(self):
        self.spent, self.running, self.since = Counter(), ["the rest"], cpu()

    def charge(self):
        now = cpu()
        self.spent[self.running[-1]] += now - self.since
        self.since = now

    def watch(self, stage, name):
        function = resolve_name(f"ingest.{name}")

        @wraps(function)
        def timed(*arguments, **keywords):
            self.charge()
            self.running.append(stage)
            try:
                return function(*arguments, **keywords)
            finally:
                self.charge()
                self.running.pop()

        # A function is known by its own name in every module that imported it.
        owners = [module for key, module in sys.modules.items() if key.startswith("ingest.")]
        owners.append(resolve_name(f"ingest.{name.removesuffix(function.__name__).rstrip('.:')}"))
        for owner in owners:
            if vars(owner).get(function.__name__) is function:
                setattr(owner, function.__name__, timed)


def floor(pdfs):
    """CPU seconds and the count of pages."""
    started, count = cpu(), 0
    for pdf in pdfs:
        with pypdfium2.PdfDocument(pdf) as document:
            for page in document:
                page.render(scale=SCALE).to_numpy()
                page.get_textpage().get_text_range()
                page.close()
                count += 1
    return cpu() - started, count


def inked_cells(page):
    """The square holes of large contours, if there is anything in them."""
    grey = cv2.cvtColor(page.render(scale=SCALE).to_numpy(), cv2.COLOR_BGR2GRAY)
    ink = cv2.adaptiveThreshold(grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 31, 10)
    # Dashed lines have to be joined before they enclose anything.
    joined = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_CROSS, (7, 7)))
    contours, hierarchy = cv2.findContours(joined, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for contour, (_, _, _, parent) in zip(contours, hierarchy[0] if contours else (), strict=True):
        x, y, width, height = cv2.boundingRect(contour)
        is_cell = parent >= 0 and cv2.contourArea(contours[parent]) > 150**2 and 0.7 < width / height < 1.4
        if is_cell and width > 20 and ink[y : y + height, x : x + width].mean() > 8:
            yield grey[y : y + height, x : x + width].copy()


def recipe(pdfs, sample_size):
    """CPU seconds, with Tesseract's scaled up from an even sample of the cells, and the count of cells."""
    started, cells = cpu(), []
    for pdf in pdfs:
        with pypdfium2.PdfDocument(pdf) as document:
            cells += [cell for page in document for cell in inked_cells(page)]
    found = cpu()
    size = min(sample_size, len(cells))
    for number in range(size):
        pytesseract.image_to_string(cells[number * len(cells) // size], config="--psm 10")
    return found - started + (cpu() - found) * len(cells) / max(size, 1), len(cells)


def extraction(pdfs):
    """CPU seconds by stage, and each file's document."""
    all_genres()
    ingest.extract(pdf_of(example("akari", PLAIN)), genre="akari")
    stopwatch = Stopwatch()
    for stage, names in STAGES.items():
        for name in names:
            stopwatch.watch(stage, name)
    stopwatch.since = cpu()
    documents = [ingest.extract(pdf) for pdf in pdfs]
    stopwatch.charge()
    return stopwatch.spent, documents


def whole_command(pdfs):
    """CPU seconds, with start-up and the worker."""
    started = cpu()
    command = [sys.executable, "-m", "ingest", "extract", *map(str, pdfs), "--json", "--jobs", "1"]
    subprocess.run(command, capture_output=True, check=False)
    return cpu() - started


def compare(pdfs, recipe_cells):
    spent, documents = extraction(pdfs)
    floors = [floor(pdfs) for _ in range(FLOORS)]
    whole = whole_command(pdfs)
    floors += [floor(pdfs) for _ in range(FLOORS)]
    seconds, count = fmean(seconds for seconds, _ in floors), floors[0][1]
    puzzles = [puzzle for document in documents for puzzle in document.puzzles]
    problems = sum(len(document.problems) for document in documents)
    verified = sum(puzzle.verified for puzzle in puzzles)
    print(f"{len(pdfs)} files, {count} pages, {len(puzzles)} grids, {verified} verified, {problems} problems")
    print(f"{'':48}{'ms a page':>10}{'x floor':>9}")

    def row(name, a_page):
        print(f"{name:48}{1000 * a_page:10.1f}{a_page / (seconds / count):9.1f}", flush=True)

    row("floor", seconds / count)
    row("the whole command, with --jobs 1", whole / count)
    row("in a process that is already loaded", spent.total() / count)
    for stage in (*STAGES, "the rest"):
        row(f"  {stage}", spent[stage] / count)
    if recipe_cells:
        estimate, cells = recipe(pdfs, recipe_cells)
        row(f"contours and Tesseract ({min(recipe_cells, cells)} of {cells} cells)", estimate / count)


def lengthen(pdfs, count, path):
    sources = [pypdfium2.PdfDocument(pdf) for pdf in pdfs]
    with pypdfium2.PdfDocument.new() as long:
        for source in islice(cycle(sources), count):
            if wanted := min(len(source), count - len(long)):
                long.import_pages(source, list(range(wanted)))
        long.save(path)
    return path


def run_command(pdf, jobs):
    """Wall seconds, the peak megabytes of the largest worker and of the parent, and the exit code."""
    command = [sys.executable, "-m", "ingest", "extract", str(pdf), "--json", "--jobs", str(jobs)]
    started, worker, parent = time.perf_counter(), 0, 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):  # one of them has just ended
            parent = max(parent, process.memory_info().rss)
            worker = max([worker, *(child.memory_info().rss for child in process.children(recursive=True))])
        time.sleep(0.05)
    return time.perf_counter() - started, worker / 10**6, parent / 10**6, process.returncode


def scaling(pdfs, short, long):
    print(f"\n{'pages':>6}{'jobs':>6}{'wall s':>9}{'worker MB':>11}{'parent MB':>11}{'exit':>6}")
    walls = []
    with tempfile.TemporaryDirectory() as scratch:
        for count, jobs in ((short, 1), (long, 1), (long, 2)):
            wall, worker, parent, code = run_command(lengthen(pdfs, count, Path(scratch, "long.pdf")), jobs)
            print(f"{count:6}{jobs:6}{wall:9.1f}{worker:11.0f}{parent:11.0f}{code:6}", flush=True)
            walls.append(wall)
    print(f"Two jobs are {walls[1] / walls[2]:.2f} times as fast as one.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("inputs", nargs="+", type=Path, metavar="FOLDER-OR-PDF")
    parser.add_argument("--recipe-cells", type=int, default=100, metavar="N", help="0 leaves the recipe out")
    parser.add_argument("--scaling", action="store_true", help="also time two jobs and measure memory")
    parser.add_argument("--lengths", type=int, nargs=2, default=(SHORT, LONG), metavar=("SHORT", "LONG"))
    arguments = parser.parse_args()
    pdfs = [
        pdf for path in arguments.inputs for pdf in (sorted(path.glob("*.pdf")) if path.is_dir() else [path])
    ]
    if not pdfs or not all(pdf.is_file() for pdf in pdfs):
        parser.error("name PDFs that exist, or folders that hold some")
    cv2.setNumThreads(1)
    compare(pdfs, arguments.recipe_cells)
    if arguments.scaling:
        scaling(pdfs, *arguments.lengths)


if __name__ == "__main__":
    main()
