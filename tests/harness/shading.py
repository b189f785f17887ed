"""Rules that shading genres share. Most are for `yield from`."""

from itertools import combinations, pairwise

from tests.harness.answers import borders, shades
from tests.harness.shapes import extent, is_rectangle, shape


def givens_shaded(b, shaded):
    yield "givens are shaded", shaded.issuperset(b.shades)


def circles_show_colours(b, shaded):
    yield "circles", all((at in shaded) == (colour == "black") for at, colour in b.circles.items())


def majority_dots(b, shaded):
    for at, colour in b.circles.items():
        lead = len(b.cells_at[at] & shaded) - len(b.cells_at[at] - shaded)
        yield "dots", colour == ("black" if lead > 0 else "white" if lead < 0 else "gray")


def counts_ahead(b, shaded):
    yield "count", all(b.tally(shaded, b.ahead(at, way)) == n for at, way, n in b.arrows)


def mixed_blocks(b, shaded):
    yield "no 2x2", b.no_2x2(shaded)
    yield "no white 2x2", b.no_2x2(b.cells - shaded)


def white_reaches_the_edge(b, shaded):
    yield "nothing enclosed", all(area & b.rim for area in b.groups(b.cells - shaded))


def whole_regions(b, shaded):
    yield "whole regions", all(region <= shaded or region.isdisjoint(shaded) for region in b.regions)


def apart_across_borders(b, shaded):
    yield "apart across borders", not any(b.cells_at[edge] <= shaded for edge in b.borders - b.outline)


def two_borders(b, shaded):
    white = b.cells - shaded
    stretches = ([cell, *b.seen(cell, way, white)] for cell in white for way in b.directions)
    yield "two borders", all(sum(y not in b.region[x] for x, y in pairwise(run)) < 2 for run in stretches)


def half_turn_rooms(b, shaded):
    for region in b.regions:
        y, x = (min(axis) + max(axis) for axis in zip(*region, strict=True))
        yield "half turn", {(y - r, x - c) for r, c in region & shaded} == region & shaded


def numbered_rectangles(b, cells):
    groups = b.groups(cells)
    yield "rectangles", all(map(is_rectangle, groups))
    yield "size", all(len(group) == n for at, n in b.numbers.items() for group in groups if at in group)
    yield "no second clue", all(len(group & b.texts.keys()) < 2 for group in groups)


def out_of_sight(b, shaded):
    for cell in shaded:
        for way in b.forward:
            if gap := b.seen(cell, way, b.cells - shaded):
                faced = b.group(b.step(gap[-1], way), shaded)
                yield "out of sight", not faced or extent(faced) != extent(b.group(cell, shaded))


def meeting_groups(b, cells):
    """Each two groups that meet at a corner."""
    return [(x, y) for x, y in combinations(b.groups(cells), 2) if b.touch(x, y, "around")]


def tetromino_chain(b, shaded):
    yield "tetrominoes", all(len(group) == 4 for group in b.groups(shaded))
    yield "connected at corners", b.connected(shaded, "around")
    yield "shapes differ", all(shape(x) != shape(y) for x, y in meeting_groups(b, shaded))


def ring_of_groups(b, shaded):
    meetings = meeting_groups(b, shaded)
    yield "one ring", all(sum(group in pair for pair in meetings) == 2 for group in b.groups(shaded))
    yield "one ring", len(b.groups(shaded, "around")) == 1


def ends_of(b, cells):
    return {cell for cell in cells if len(b.beside(cell) & cells) == 1}


def snake(b, cells):
    yield "snake", all(len(b.beside(cell) & cells) < 3 for cell in cells)
    yield "snake", len(ends_of(b, cells)) == 2 and b.connected(cells)


def band(b, cells):
    yield "band", all(len(b.beside(cell) & cells) == 2 for cell in cells)
    yield "one band", len(b.groups(cells)) == 1


def no_contact(b, cells):
    """Cells that meet at a corner are joined round it."""
    yield "no contact", all(b.beside(x) & b.beside(y) & cells for x in cells for y in b.diagonal(x) & cells)


def no_cycle(b, cells):
    yield "no cycle", sum(map(cells.issuperset, b.pairs)) == len(cells) - len(b.groups(cells))


def route(b, start, end, cells, walls=()):
    """The cells of a shortest way over these cells, or none."""
    ways, seen = [[start]] if start in cells else [], {start}
    for way in ways:
        if way[-1] == end:
            return way
        onward = {to for edge, to in b.ways[way[-1]].values() if to in cells and edge not in walls} - seen
        seen |= onward
        ways += [[*way, cell] for cell in sorted(onward)]
    return []


def shades_and_borders(b, pieces):
    """The cells that no piece covers are shaded, and a border parts two pieces."""
    cuts = (b.edge(x, y) for x, y in b.pairs if {x, y} <= pieces.covered and y not in pieces.of[x])
    return shades(b.cells - pieces.covered) + borders(cuts)
