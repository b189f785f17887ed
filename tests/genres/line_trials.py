"""Referees for the genres that draw lines. An attempt is a set of edges that a line crosses or follows."""

from collections import Counter
from functools import cache
from itertools import pairwise, product
from math import ceil, floor

from tests.genres.attempts import SIDES, beside, groups, in_sight, subsets
from tests.genres.trials import Trial, middle, onward


class Lines:
    def __init__(self, edges):
        self.edges = edges
        ends = Counter(end for r, c in edges for end in ((floor(r), floor(c)), (ceil(r), ceil(c))))
        self.visited = set(ends)
        self.simple = set(ends.values()) <= {2}
        self.parts = len(groups(ends, lambda a: {b for b in beside(a) if middle(a, b) in edges}))

    def run(self, point, direction):
        """How far the line goes straight on from a cell, or from the middle of a segment."""
        length = 0.5 if point[0] % 1 or point[1] % 1 else 0
        while onward(point, direction, length + 0.5) in self.edges:
            length += 1
        return length

    def arms(self, cell):
        return {direction: length for direction in SIDES if (length := self.run(cell, direction))}


@cache
def closed_lines(rows, cols):
    """Every set of segments without a loose end: the outlines of the sets of squares between cell centres."""
    found = []
    for squares in subsets([(r + 0.5, c + 0.5) for r in range(rows - 1) for c in range(cols - 1)]):
        sides = Counter(onward(square, direction, 0.5) for square in squares for direction in SIDES)
        found.append(Lines({edge for edge, count in sides.items() if count == 1}))
    return found


def loops(page):
    return (lines for lines in closed_lines(page.height, page.width) if lines.visited <= page.cells)


def segments(page, lines):
    return [(edge, "") for edge in lines.edges]


def one_loop(lines):
    return {"some loop": lines.parts > 0, "one loop": lines.parts < 2, "no crossing": lines.simple}


def straight(arms):
    return arms.keys() in ({"up", "down"}, {"left", "right"})


def circles(page, lines, color):
    return [
        lines.arms(at) for at, mark in page.symbols.items() if mark.color == color and at in lines.visited
    ]


def fence(page, lines):
    return [((r - 0.5, c - 0.5), "") for r, c in lines.edges]


def slitherlink(page, lines):
    fenced = dict(fence(page, lines)).keys()
    sides = {cell: {onward(cell, direction, 0.5) for direction in SIDES} for cell in page.cells}
    return one_loop(lines) | {
        "on the grid": fenced <= set().union(*sides.values()),
        "counts": all(len(fenced & sides[cell]) == number for cell, number in page.numbers.items()),
    }


def masyu(page, lines):
    white, black = circles(page, lines, "white"), circles(page, lines, "black")
    return one_loop(lines) | {
        "every circle": page.symbols.keys() <= lines.visited,
        "straight on white": all(map(straight, white)),
        "turn beside white": all(1 in arms.values() for arms in white),
        "turn on black": not any(map(straight, black)),
        "straight beside black": all(1 not in arms.values() for arms in black),
    }


def midloop(page, lines):
    def centred(dot):
        axes = [("up", "down")] * (dot[1] % 1 == 0) + [("left", "right")] * (dot[0] % 1 == 0)
        return all(lines.run(dot, one) == lines.run(dot, other) for one, other in axes)

    passed = page.symbols.keys() & (lines.visited | lines.edges)
    return one_loop(lines) | {
        "every dot": len(passed) == len(page.symbols),
        "middle": all(map(centred, passed)),
    }


def balance_loop(page, lines):
    return one_loop(lines) | {
        "every circle": page.symbols.keys() <= lines.visited,
        "white": all(len(set(arms.values())) == 1 for arms in circles(page, lines, "white")),
        "black": all(len(set(arms.values())) > 1 for arms in circles(page, lines, "black")),
        "sums": all(sum(lines.arms(cell).values()) == number for cell, number in page.numbers.items()),
    }


def simple_loop(page, lines):
    return one_loop(lines) | {
        "every white cell": page.cells - page.shades.keys() <= lines.visited,
        "no black cell": lines.visited.isdisjoint(page.shades),
    }


def region_tour(page, lines):
    visits = [
        len(groups(region & lines.visited, lambda a: {b for b in beside(a) if middle(a, b) in lines.edges}))
        for region in page.regions
    ]
    return one_loop(lines) | {"every region": min(visits) > 0, "only once": max(visits) < 2}


def country_road(page, lines):
    across = [{a, b} for a, b in page.pairs if b not in page.region[a]]
    return region_tour(page, lines) | {
        "counts": all(len(page.region[cell] & lines.visited) == n for cell, n in page.numbers.items()),
        "missed cells": all(pair & lines.visited for pair in across),
    }


def moon_or_sun(page, lines):
    def kinds(cells):
        return {page.symbols[cell].shape for cell in cells if cell in page.symbols}

    passed = {cell: kinds(page.region[cell] & lines.visited) for cell in page.cells}
    doors = [(a, b) for a, b in page.pairs if b not in page.region[a] and middle(a, b) in lines.edges]
    return region_tour(page, lines) | {
        "a symbol": all(passed.values()),
        "one kind": all(len(shapes) < 2 for shapes in passed.values()),
        "all of it": not any(passed[cell] & kinds([cell]) for cell in page.cells - lines.visited),
        "in turn": not any(len(passed[a]) == 1 and passed[a] == passed[b] for a, b in doors),
    }


def _pointed_at(page, offset):
    arrows = (mark for mark in page.written if mark.text != "?")
    return [({onward(m.at, m.direction, k + offset) for k in range(1, 9)}, int(m.text)) for m in arrows]


def _shaded(page, lines):
    return page.cells - lines.visited - page.texts.keys()


def yajilin(page, lines):
    shaded = _shaded(page, lines)
    return one_loop(lines) | {
        "off the clues": lines.visited.isdisjoint(page.texts),
        "shades apart": not any(beside(cell) & shaded for cell in shaded),
        "counts": all(len(ahead & shaded) == number for ahead, number in _pointed_at(page, 0)),
    }


def castle_wall(page, lines):
    def inside(color):
        walls = (cell for cell, shade in page.shades.items() if shade == color)
        return [sum((r - 0.5, x) in lines.edges for x in range(c)) % 2 for r, c in walls]

    return one_loop(lines) | {
        "off the walls": lines.visited.isdisjoint(page.shades),
        "white inside": all(inside("white")),
        "black outside": not any(inside("black")),
        "lengths": all(len(ahead & lines.edges) == number for ahead, number in _pointed_at(page, 0.5)),
    }


def bridgings(page):
    """Here an attempt gives each span of cells, from island to island, its number of bridges."""
    spans = []
    for island, step in product(page.texts, ((0, 1), (1, 0))):
        cells = [island, *in_sight(island, step, page.cells - page.texts.keys())]
        if (end := (cells[-1][0] + step[0], cells[-1][1] + step[1])) in page.texts:
            spans.append((*cells, end))
    for counts in product(range(4), repeat=len(spans)):
        yield {span: count for span, count in zip(spans, counts, strict=True) if count}


def hashi(page, bridges):
    water = [cell for span in bridges for cell in span[1:-1]]
    linked = groups(page.texts, lambda a: {b for span in bridges if a in span for b in (span[0], span[-1])})
    return {
        "two at most": all(count < 3 for count in bridges.values()),
        "no crossing": len(set(water)) == len(water),
        "counts": all(
            sum(k for span, k in bridges.items() if at in span) == n for at, n in page.numbers.items()
        ),
        "connected": len(linked) == 1,
    }


def _planks(page, bridges):
    return [(middle(*pair), "") for span, count in bridges.items() for pair in [*pairwise(span)] * count]


LINE_TRIALS = {
    "slitherlink": Trial(
        lambda page: closed_lines(page.height + 1, page.width + 1),
        slitherlink,
        fence,
        (3, 3),
        "0 1 2 3 ? _",
        3,
    ),
    "masyu": Trial(loops, masyu, segments, (4, 4), "o o * _"),
    "midloop": Trial(loops, midloop, segments, (4, 4), "*", on="edges"),
    "balance-loop": Trial(loops, balance_loop, segments, (4, 4), "o * o2 o4 *3 *4 o? _"),
    "simple-loop": Trial(loops, simple_loop, segments, (4, 4), "# # _ ."),
    "country-road": Trial(loops, country_road, segments, (4, 4), "1 2 3 ? _", regions=3),
    "moon-or-sun": Trial(loops, moon_or_sun, segments, (4, 4), ":sun :moon", 4, regions=2),
    "yajilin": Trial(
        loops,
        yajilin,
        lambda page, lines: segments(page, lines) + [(cell, "") for cell in _shaded(page, lines)],
        (4, 4),
        "0> 1> 1v 0^ 1< ? ?> _",
    ),
    "castle-wall": Trial(loops, castle_wall, segments, (4, 4), "# = % #1> =1v %2< #0^ =? _"),
    "hashi": Trial(bridgings, hashi, _planks, (3, 3), "1 2 3 ? ? ? _", 5),
}
