"""What the referees of loops and paths share."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from tests.harness import SIDES, heading, line_sets, lines, middle, shades, token_marks
from tests.harness.boards import blank
from tests.harness.clues import PlainBoard


def passings(strand):
    """Each node of a path or loop that has one before and one after it, between those two."""
    nodes = [strand[-2], *strand] if strand[0] == strand[-1] else strand
    return list(zip(nodes, nodes[1:], nodes[2:], strict=False))


def side(a, b, c):
    """1 for a left turn at b, -1 for a right one, and 0 for none."""
    clockwise = ["up", "right", "down", "left"]
    return {0: 0, 1: -1, 3: 1}[(clockwise.index(heading(b, c)) - clockwise.index(heading(a, b))) % 4]


def turns_of(nodes):
    """The side of each turn between the first node and the last."""
    return [turn for trio in zip(nodes, nodes[1:], nodes[2:], strict=False) if (turn := side(*trio))]


def leg(line, start, way, stops):
    """The nodes from a start to the next of the stops, or as far as the line goes."""
    nodes = line.follow(start, way)
    return nodes[: next((i + 1 for i in range(1, len(nodes)) if nodes[i] in stops), len(nodes))]


def legs(line, stops):
    return [leg(line, stop, way, stops) for stop in stops for way in line.exits(stop)]


def visits_in_order(nodes, region):
    return [list(visit) for inside, visit in groupby(nodes, region.__contains__) if inside]


def both_ways(loop):
    """The first loop's nodes, each way round, with the first again at the end."""
    return [nodes for strand in loop.strands[:1] for nodes in (strand, strand[::-1])]


def places_of(b, text):
    return [mark.at for mark in b.of_kind("text") if mark.text == text]


def is_the_set(texts, values):
    """A `?` is a further value."""
    given = {int(text) for text in texts if text != "?"}
    return given <= values and len(values - given) == texts.count("?")


def region_texts(b):
    found = {region: [t for cell in region for t in b.all_texts.get(cell, ())] for region in b.regions}
    return {region: texts for region, texts in found.items() if texts}


def on_ice(b, line):
    yield "straight on ice", line.turns.isdisjoint(b.shades)
    yield "crosses only on ice", line.crossings.isdisjoint(b.white)


def walk(b, line):
    yield "every number", line.visited.issuperset(b.texts)
    sizes = {cell: len(stretch) for stretch in line.visits(b.white) for cell in stretch}
    yield "stretch", all(sizes.get(at, n) == n for at, n in b.numbers.items())


def pieces_kept(b, line):
    pieces = {}
    for mark in b.of_kind("path"):
        pieces.setdefault(mark.points[0], set()).add(heading(*mark.points))
    return all(line.exits(cell) == ways for cell, ways in pieces.items())


def rectangles_only(loops):
    yield "some loop", bool(loops.edges)
    yield "rectangles", all(sum(bool(side(*trio)) for trio in passings(loop)) == 4 for loop in loops.strands)


def crosses(b):
    return {at for at, mark in b.symbols.items() if mark.shape == "cross"}


def off_the_loop(b, loop):
    return b.cells.difference(loop.visited, b.texts)


def with_shading(shaded, closed=lambda b: b.texts):
    """A referee's further arguments, where these cells are shaded."""
    return {"answer": lambda b, a: lines(a.edges) + shades(shaded(b, a)), "shaded": shaded, "closed": closed}


def arrow_steps(b):
    """Where each arrow on an edge leads from and to."""
    arrows = (mark for mark in b.of_kind("symbol") if mark.shape == "arrow")
    return [tuple(b.step(arrow.at, arrow.direction, half) for half in (-0.5, 0.5)) for arrow in arrows]


def way_in(b):
    return next(start for start, _ in arrow_steps(b) if start not in b.cells)


def door_paths(b):
    doors = [end for step in arrow_steps(b) for end in step if end not in b.cells]
    return line_sets(b, (0, 2, 4), dict.fromkeys(doors, (1,)), doors=doors)


def two_doors(random, grid):
    steps = [(grid.step(cell, way), cell) for cell in grid.order for way in SIDES]
    way_in, way_out = random.sample([step for step in steps if step[0] not in grid.cells], 2)
    return arrows_along(way_in) + arrows_along(way_out[::-1])


def arrows_along(nodes):
    return [m for a, b in pairwise(nodes) for m in token_marks(middle(a, b), f":arrow/{heading(a, b)}")]


@dataclass(frozen=True)
class Deal:
    """Tokens for a `Scatter`: all of some, and up to so many of others."""

    always: str
    others: str = "."
    most: int = 3

    def __call__(self, random):
        return [*self.always.split(), *random.choices(self.others.split(), k=random.randint(1, self.most))]


def full_lines(random):
    """A blank 4x4 board, and some loops that use all its cells."""
    b = PlainBoard.of(blank(4, 4))
    return b, random.choice(line_sets(b, (2,)))
