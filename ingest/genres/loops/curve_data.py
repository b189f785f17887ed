from collections import defaultdict
from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import AXES, OPPOSITE, STRAIGHT, Cell, step
from ingest.model.errors import Invalid
from ingest.model.figures import figure_strokes
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Lines
from ingest.solver.program import Lit, Program

Part = tuple[Cell, str]  # a point of a drawing, alone or with the direction of a stroke that leaves it


def _parts(style: str) -> dict[Part, dict[str, tuple[Part, Part]]]:
    """Its corners and strokes. For each way out of one: the stroke there, and the corner that ends it."""
    exits: dict[Cell, set[str]] = defaultdict(set)
    for at, way in figure_strokes(style):
        exits[at].add(way)
        exits[step(at, way)].add(OPPOSITE[way])
    corners = [at for at in sorted(exits) if exits[at] not in map(set, AXES)]
    parts: dict[Part, dict[str, tuple[Part, Part]]] = defaultdict(dict)
    for at, way in product(corners, ("right", "down")):
        if way in exits[at]:
            end = step(at, way)
            while end not in corners:
                end = step(end, way)
            stroke = at, way
            parts[at, ""][way] = parts[stroke][way] = stroke, (end, "")
            parts[end, ""][OPPOSITE[way]] = parts[stroke][OPPOSITE[way]] = stroke, (at, "")
    return parts


def _figure(p: Program, lines: Lines, clue: Cell, style: str, room: list[Cell]) -> list[tuple[Cell, Lit]]:
    """The cells that the figure may use, once for each of its parts that can lie there."""
    parts = _parts(style)
    if not parts:
        raise Invalid(f"The figure at {list(clue)} has no strokes.")
    lies = {
        part: p.choices(cell for cell in room if all(step(cell, way) in lines.exits[cell] for way in ways))
        for part, ways in parts.items()
    }
    p.require(*(cells.get(clue, p.false) for cells in lies.values()))
    for part, cells in lies.items():
        if not part[1]:
            p.count(cells.values(), 1)
        for cell, lit in cells.items():
            for way in STRAIGHT:
                p.forbid(lit, lines.leaves(cell, way) * (-1 if way in parts[part] else 1))
            for way, following in parts[part].items():
                p.require(-lit, *(lies[each].get(step(cell, way), p.false) for each in following))
    return [found for cells in lies.values() for found in cells.items()]


def rules(p: Program, clues: Clues) -> Lines:
    grid = clues.squares
    lines = Lines(p, grid, lambda edge: edge not in clues.borders)
    plain = [cell for cell in grid.cells if cell not in clues.texts and cell not in clues.symbols]
    owners: dict[Cell, list[Lit]] = {cell: [] for cell in grid.cells}

    # A figure is its clue's drawing, stretched. That of a `?` is any lines at all.
    for clue, mark in clues.cell_symbols.items():
        for cell, lit in _figure(p, lines, clue, mark.style or "", [clue, *plain]):
            owners[cell].append(lit)
    for clue in clues.texts:
        p.require(*lines.exits[clue].values())
        for cell, lit in lines.joined_to({clue: p.true}).items():
            owners[cell].append(lit)

    # Every cell is on exactly one figure.
    for lits in owners.values():
        p.count(lits, 1)

    lines.show()
    return lines


GENRE = Genre(
    id="curve-data",
    names=("Curve Data", "カーブデータ"),
    summary="Cover every cell with figures of lines, each through one clue. A figure is its clue's "
    "drawing, not turned or mirrored, with each stroke stretched to any length.",
    statements=(
        "Draw lines between the centres of cells so that each connected figure goes through exactly one "
        "clue.",
        "All cells are used by a figure.",
        "Clues show how their figures turn and connect with themselves, not allowing rotation or reflection.",
        "Clues do not indicate the lengths or relative positions of the line segments.",
        "A question mark stands for any figure.",
        "Lines may not cross bold borders.",
    ),
    form=Form(Symbols(("figure",)), Text(r"\?"), Borders(regions=False), black_holes=True),
    link=pz.Layout("curvedata", pz.FIGURES),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            :figure/╶┐/.╵ .             .             :figure/╷/╵
            .             .             ?             .
            .             .             :figure/╶╴    ?
            .             .             .             .
        """,
        at={(0.5, 0): "|"},
    ),
)
