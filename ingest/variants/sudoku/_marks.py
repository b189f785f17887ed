"""A constraint's marks one by one, so that `unsolvable` can name those in conflict."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from ingest.geometry import Cell, Place, Point, cell_at
from ingest.model.board import Mark
from ingest.model.errors import Unsupported
from ingest.notation.forms import Cages, Clue, GivenPaths, Symbols, Text
from ingest.rules.houses import house_regions
from ingest.solver.clues import Clues
from ingest.solver.program import Program

NUMBER = r"[0-9]{1,4}"
_SHARING = 6  # marks of several constraints in one place


def outside_clue(meaning: str | None, *, stacked: bool = False) -> Text:
    return Text(NUMBER, on=Place.OUTSIDE, each=_SHARING, stacked=stacked, meanings=(meaning,))


def in_cells(meaning: str | None, shapes: tuple[str, ...], colors: tuple[str, ...] = ()) -> Symbols:
    return Symbols(shapes, colors, each=_SHARING, meanings=(meaning,))


def marks_of(clues: Clues, clue: Clue) -> list[Mark]:
    return [mark for mark in clues.board.marks if clue.accepts(mark, clues.grid)]


def each_place(p: Program, clues: Clues, clue: Clue) -> Iterator[tuple[Point, list[Mark]]]:
    by_place: dict[Point, list[Mark]] = defaultdict(list)
    for mark in marks_of(clues, clue):
        by_place[mark.spot].append(mark)
    return p.each(by_place)


def each_mark(p: Program, clues: Clues, clue: Clue) -> Iterator[Mark]:
    for _, marks in each_place(p, clues, clue):
        yield from marks


def cells_of(mark: Mark) -> list[Cell]:
    """Of a line, in its order, or of a cage."""
    return list(map(cell_at, mark.points or sorted(set(mark.cells or ()))))


def each_line(p: Program, clues: Clues, clue: GivenPaths) -> Iterator[list[Cell]]:
    """A closed one ends where it began."""
    return map(cells_of, each_mark(p, clues, clue))


def each_area(p: Program, clues: Clues, clue: GivenPaths | Cages) -> Iterator[list[Cell]]:
    """The cells of each, once."""
    return (sorted(set(cells_of(mark))) for mark in each_mark(p, clues, clue))


def stretches(line: Sequence[Cell], length: int) -> list[Sequence[Cell]]:
    """Every run of so many cells, round a closed line too. A shorter line is one run."""
    cells = [*line, *line[1 : length - 1]] if line[0] == line[-1] else line
    return [cells[start : start + length] for start in range(max(1, len(cells) - length + 1))]


def each_outside(p: Program, clues: Clues, clue: Text) -> Iterator[tuple[list[Cell], int]]:
    """Each number with its row or column, from its side."""
    for mark in each_mark(p, clues, clue):
        yield clues.outside[clues.squares.door(mark.spot)][0], int(mark.text or 0)


def unmarked_pairs(clues: Clues, frees: Callable[[Mark], bool]) -> list[tuple[Cell, Cell]]:
    marked = {mark.at for mark in clues.board.marks if frees(mark)}
    return [(a, b) for a, b in clues.grid.pairs if clues.grid.edge(a, b) not in marked]


def main_diagonals(clues: Clues) -> tuple[list[Cell], list[Cell]]:
    """The falling one and the rising one."""
    grid = clues.squares
    if grid.holes:
        raise Unsupported("A grid with holes has no main diagonals.")
    return [(n, n) for n in range(grid.rows)], [(n, grid.rows - 1 - n) for n in range(grid.rows)]


def boxes(p: Program, clues: Clues) -> list[list[Cell]]:
    """Each in reading order."""
    regions = [sorted(region) for region in house_regions(p, clues)]
    if len({offsets(region) for region in regions}) != 1:
        raise Unsupported("This rule needs boxes that all have one shape.")
    return regions


def offsets(cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """From the first cell: alike for two areas if one is the other shifted."""
    return tuple((row - cells[0][0], col - cells[0][1]) for row, col in cells)


def in_nearest_box(p: Program, clues: Clues, line: Sequence[Cell]) -> list[Cell]:
    box = next(box for box in boxes(p, clues) if line[0] in box)
    return [cell for cell in line if cell in box]
