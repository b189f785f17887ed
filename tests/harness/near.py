"""For boards too large to try everything: attempts near the solver's solutions, or written out."""

from dataclasses import dataclass
from itertools import combinations

from tests.harness.drawing import LineSet, ways_of
from tests.harness.pieces import Partition
from tests.harness.shapes import components


@dataclass(frozen=True)
class Near:
    """Stands in for `attempts`: the solver's solutions, and all that so many small changes make of them."""

    read: object  # board, a solution's marks -> that attempt
    changes: object  # board, attempt -> the attempts that one small change gives
    steps: int = 1

    def around(self, b, solutions):
        found = newest = {_key(attempt): attempt for attempt in (self.read(b, marks) for marks in solutions)}
        for _ in range(self.steps):
            changed = {_key(new): new for old in newest.values() for new in self.changes(b, old)}
            newest = {key: attempt for key, attempt in changed.items() if key not in found}
            found = found | newest
        return found.values()


def _key(attempt):
    if isinstance(attempt, LineSet):
        return attempt.edges
    return frozenset(attempt.items() if isinstance(attempt, dict) else attempt)


def _places(marks, *kinds):
    return frozenset(mark.at for mark in marks if mark.kind in kinds)


def near_shadings(steps=2):
    """A change shades or clears one cell."""
    return Near(
        lambda b, marks: _places(marks, "shade", "symbol"),
        lambda b, shaded: (shaded ^ {cell} for cell in b.order),
        steps,
    )


def near_loops(steps=2, fence=False):
    """A change moves the line to the other side of one vertex, or of one cell for a fence."""

    def changes(b, line):
        rings = b.sides.values() if fence else [{e for e, _ in w.values()} for w in b.fence_ways.values()]
        return (line.but(line.edges ^ ring) for ring in rings if fence or b.outline.isdisjoint(ring))

    def read(b, marks):
        return LineSet(ways_of(b.grid, fence), _places(marks, "border" if fence else "line"), fence)

    return Near(read, changes, steps)


def near_divisions(steps=1):
    """A change hands a cell to the piece beside it, cuts it off, or merges two pieces."""

    def read(b, marks):
        cuts = _places(marks, "border") | b.borders
        pieces = components(b.cells, lambda a: [to for edge, to in b.ways[a].values() if edge not in cuts])
        return Partition(b.grid, pieces)

    def changes(b, pieces):
        grown = [piece | {cell} for piece in pieces for cell in b.cells - piece if b.beside(cell) & piece]
        for new in (*grown, *(x | y for x, y in pieces.touching), *(frozenset([cell]) for cell in b.order)):
            yield Partition(b.grid, (new, *(rest for piece in pieces for rest in b.groups(piece - new))))

    return Near(read, changes, steps)


def near_fillings(values, steps=1):
    """A change writes one of `values(board)` in a cell, or swaps two cells, or two values everywhere."""

    def read(b, marks):
        spelt = {str(value): value for value in values(b)}
        written = b.texts | {mark.at: mark.text for mark in marks if mark.kind == "text"}
        return {cell: spelt.get(written.get(cell)) for cell in sorted(b.white)}

    def changes(b, filled):
        yield from (filled | {cell: value} for cell in filled for value in values(b))
        yield from (filled | {x: filled[y], y: filled[x]} for x, y in combinations(filled, 2))
        for x, y in combinations(values(b), 2):
            yield {cell: {x: y, y: x}.get(value, value) for cell, value in filled.items()}

    return Near(read, changes, steps)


class Written:
    """A board with all its right answers and some wrong ones, each a function of the `PlainBoard`."""

    def __init__(self, board, *answers):
        self.board, self.answers = board, answers


def _signs(picture):
    rows = (row.split() if " " in picture else row for row in picture.split(";"))
    return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}


def shaded_as(picture):
    """`shaded_as("#..;.##")`."""
    return lambda b: frozenset(cell for cell, sign in _signs(picture).items() if sign == "#")


def filled_as(picture):
    """`filled_as("12.;.21")`, or with spaces between the cells."""
    values = {at: int(sign) if sign.isdigit() else sign for at, sign in _signs(picture).items()}
    return lambda b: {cell: None if values[cell] == "." else values[cell] for cell in sorted(b.white)}


def divided_as(picture):
    """`divided_as("aab;.bb")`, where a dot is in no piece."""
    signs = _signs(picture)
    names = sorted(set(signs.values()) - {"."})
    return lambda b: Partition(b.grid, [frozenset(at for at in signs if signs[at] == n) for n in names])


def traced_as(*routes, fence=False):
    """`traced_as((0, 0, "RRDLLU"))`: each route is a start and steps up, down, left and right."""

    def trace(b):
        ways, edges = ways_of(b.grid, fence), []
        for *node, steps in routes:
            for letter in steps:
                edge, node = ways[tuple(node)][{"U": "up", "D": "down", "L": "left", "R": "right"}[letter]]
                edges.append(edge)
        return LineSet(ways, edges, fence)

    return trace
