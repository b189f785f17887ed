"""Variant Sudoku dealt at random, printed and read again. Their clues are true of one solution."""

from io import BytesIO
from itertools import pairwise, product

from PIL import Image

from fixtures.printing.sudoku import print_sudoku
from ingest.geometry import DIAGONAL, STEPS, Grid, between, touching
from ingest.links.sudokupad.common import borders, default_boxes
from ingest.model.board import Board, Mark
from ingest.model.claims import Claims
from ingest.model.document import Source
from ingest.model.draft import Draft
from ingest.pages.source import open_pages
from ingest.pipeline.job import Options
from ingest.pipeline.puzzle import make_puzzle
from ingest.vision.page_grids import read_page


def deal(variant, size, random):
    grid, wide = Grid(size, size), {4: 2, 6: 3, 8: 4, 9: 3}[size]
    order = random.sample(range(1, size + 1), size)
    high = size // wide
    digits = {(r, c): order[(r % high * wide + r // high + c) % size] for r, c in grid.cells}
    marks = list(DEALERS[variant](grid, digits, random))
    taken = {mark.at for mark in marks if mark.slot}
    givens = [
        cell for cell in random.sample(grid.cells, random.choice((2, size, 2 * size))) if cell not in taken
    ]
    marks += [Mark(kind="text", at=cell, text=str(digits[cell])) for cell in givens]
    return Board(rows=size, cols=size, marks=(*borders(grid, default_boxes(grid)), *marks))


def picture(board, variant, style, pitch=64, jpeg=None, zoom=1):
    image, file = print_sudoku(board, [variant], style, pitch), BytesIO()
    image = image.resize((round(image.width * zoom),) * 2, Image.Resampling.BICUBIC)
    image.save(
        file, **({"format": "JPEG", "quality": jpeg} if jpeg else {"format": "PNG", "compress_level": 1})
    )
    return file.getvalue()


def read(data, variant, verify=False):
    with open_pages(data, None) as pages:
        [grid] = read_page(pages.page(1)).grids
    claims = Claims(genre="sudoku", variants=(variant,))
    return make_puzzle(Draft(grid.drawing, Source(), claims), Options(verify=verify))


def _walks(grid, random, longest, slanting=True):
    """They share no cell, and neither cross nor turn sharply."""
    used, ways = set(), [way for name, way in STEPS.items() if slanting or name not in DIAGONAL]
    for start in random.sample(grid.cells, grid.rows + 3):
        run, way = [start], random.choice(ways)
        for _ in range(random.randint(2, longest)):
            way = random.choice([w for w in ways if w[0] * way[0] + w[1] * way[1] >= 0] + [way] * 3)
            cell = run[-1][0] + way[0], run[-1][1] + way[1]
            if cell in grid and not {start, cell, between(cell, run[-1])} & used and cell not in run:
                run.append(cell)
            else:
                break
        if len(run) > 2:
            used.update(run, (between(a, b) for a, b in pairwise(run)))
            yield tuple(run)


def _lines(longest=5, **look):
    def dealer(grid, digits, random):
        for run in _walks(grid, random, longest, random.random() < 0.7):
            yield Mark(kind="path", points=run if "style" in look else min(run, run[::-1]), **look)

    return dealer


def _areas(grid, random, share, largest):
    free = set(grid.cells)
    for start in random.sample(grid.cells, round(share * len(grid.cells))):
        area = [start] * (start in free)
        for _ in range(random.randint(1, largest - 1)):
            onward = sorted({n for cell in area for n in grid.neighbours(cell)} & free - {*area})
            area += random.sample(onward, min(len(onward), 1))
        free -= {*area}
        if area:
            yield tuple(sorted(area))


def _killer(grid, digits, random):
    for cells in _areas(grid, random, random.choice((0.17, 1)), 5):
        yield Mark(kind="cage", cells=cells)
        yield Mark(kind="text", at=cells[0], text=str(sum(map(digits.get, cells))), slot="top-left")


def _on_edges(*looks):
    def dealer(grid, digits, random):
        for a, b in random.sample(grid.pairs, len(grid.pairs) // random.choice((3, 8))):
            yield Mark(at=between(a, b), **random.choice(looks))

    return dealer


def _inequality(grid, digits, random):
    for a, b in random.sample(grid.pairs, len(grid.pairs) // random.choice((2, 6))):
        way = (("left", "right") if a[0] == b[0] else ("up", "down"))[digits[a] > digits[b]]
        yield Mark(kind="symbol", at=between(a, b), shape="inequality", direction=way)


def _odd_even(grid, digits, random):
    for cell in random.sample(grid.cells, len(grid.cells) // 3):
        yield Mark(kind="symbol", at=cell, shape="circle" if digits[cell] % 2 else "square", color="gray")


def _fortress(grid, digits, random):
    for cell in random.sample(grid.cells, len(grid.cells) // 5):
        yield Mark(kind="symbol", at=cell, shape="square", color="gray", meaning="maximum")


def _quadruple(grid, digits, random):
    for r, c in random.sample(list(product(range(grid.rows - 1), repeat=2)), grid.rows + 2):
        at = r + 0.5, c + 0.5
        yield Mark(kind="symbol", at=at, shape="circle", color="white", meaning="quadruple")
        for cell in random.sample(list(touching(at)), random.randint(1, 4)):
            yield Mark(kind="text", at=at, text=str(digits[cell]), meaning="quadruple")


def _doors(grid):
    return [at for n in range(grid.rows) for end in (-1, grid.rows) for at in ((n, end), (end, n))]


def _x_sums(grid, digits, random):
    for at in random.sample(_doors(grid), random.choice((grid.rows, 3 * grid.rows))):
        yield Mark(kind="text", at=at, text=str(random.randint(1, 45)), meaning="xsum")


def _little_killer(grid, digits, random):
    for r, c in random.sample(_doors(grid), random.choice((grid.rows, 2 * grid.rows))):
        way = "down-right" if r < 0 else "up-right" if c < 0 else "up-left" if r == grid.rows else "down-left"
        if cells := list(grid.ray((r, c), way)):
            yield Mark(kind="text", at=(r, c), text=str(sum(map(digits.get, cells))), direction=way)


DEALERS = {
    "killer": _killer,
    "thermo": _lines(style="thermometer"),
    "arrow": _lines(3, style="arrow"),
    "renban": _lines(meaning="renban"),
    "between-line": _lines(meaning="betweenline"),
    "kropki": _on_edges(*({"kind": "symbol", "shape": "circle", "color": c} for c in ("white", "black"))),
    "xv": _on_edges(*({"kind": "text", "text": letter} for letter in "XV")),
    "inequality": _inequality,
    "odd-even": _odd_even,
    "maximum": _fortress,
    "quadruple": _quadruple,
    "x-sums": _x_sums,
    "little-killer": _little_killer,
    "diagonal": lambda *_: (),
}
