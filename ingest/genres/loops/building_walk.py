from functools import cache

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.floors import top_floor
from ingest.rules.landmarks import numbers_beside_letters, start_and_goal
from ingest.rules.trails import Trail, leaving
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import OpenPath


def rules(p: Program, clues: Clues) -> OpenPath:
    numbers = numbers_beside_letters(clues)
    elevators = dict.fromkeys(clues.shades, "") | {at: m.direction for at, m in clues.cell_symbols.items()}
    if shared := [cell for cell in numbers if cell in elevators]:
        raise Invalid(f"The elevator at {list(shared[0])} has a number.")
    floors = frozenset(range(1, top_floor(p, clues) + 1))
    path = OpenPath(p, clues.squares, *start_and_goal(clues))
    path.visit([*numbers, *elevators])

    @cache
    def after(possible: frozenset[int], cell: Cell) -> frozenset[int]:
        """The floors on which the path can leave the cell."""
        if cell not in elevators:
            return possible & {numbers[cell]} if cell in numbers else possible
        way = elevators[cell]
        return frozenset(
            b for a in possible for b in floors if (a < b and way != "down") or (a > b and way != "up")
        )

    # Some floor is always possible.
    first = after(floors, path.start)
    if not first:
        p.forbid()
    starts = leaving(path, path.start, first)
    Trail(
        p,
        path,
        starts,
        lambda possible, at: after(possible, at.cell) or None,
        accepts=lambda *end: bool(after(*end)),
    ).covers_once()

    path.show()
    return path


GENRE = Genre(
    id="building-walk",
    names=("Building Walk", "ビルウォーク"),
    summary="Draw one path from S to G through every number and elevator. A number is the floor there. "
    "The floor changes at each elevator, in its direction if it has one, and stays between 1 and "
    "the largest number.",
    statements=(
        "Draw a path starting from the S (start), traveling through every number and shaded cell "
        "(elevator), and finishing at the G (goal).",
        "The path has a floor number, which changes as it visits shaded cells (elevators).",
        "When the path travels over an up arrow, the floor number increases by any amount (at least 1).",
        "When the path travels over a down arrow, the floor number decreases by any amount (at least 1).",
        "When the path travels over a shaded cell (elevator) without an arrow, the floor number can "
        "increase or decrease by any amount, but cannot remain the same.",
        "The floor number cannot go below 1 or above the highest number in the grid.",
        "A number may only be visited when the path is on the corresponding floor.",
        "When the path travels over a down arrow, it can decrease by any amount (at least 1).",
    ),
    form=Form(
        Text(r"[0-9]{1,2}|[SG]", each=2), Shades(("gray",)), Symbols(("triangle",), directions=("up", "down"))
    ),
    link=pz.Layout(
        "bdwalk",
        pz.OneCell("S"),
        pz.OneCell("G"),
        pz.Coded(
            pz.NUM, pz.table({0: "%:triangle^", 1: "%:trianglev", pz.UNKNOWN: "%"}, lambda v: f"{v - 1}")
        ),
        unless={"m": "any-height"},
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        .           .           .           %
        %:triangle^ %:trianglev 3           %
        G           S           .           2
        2           %:trianglev %           %:trianglev
    """),
)
