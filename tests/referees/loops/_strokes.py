"""Attempts that join points by straight strokes: each is a list of them, with the first again at the end."""

from cmath import phase
from itertools import combinations, pairwise, permutations
from math import degrees, dist, isclose

from tests.harness import strokes


def tours_of_points(b):
    first, *others = sorted({mark.at for mark in b.marks})
    return [[first, *order, first] for order in permutations(others) if order[0] < order[-1]]


def tour_strokes(b, tour):
    return strokes(*pairwise(tour))


def _turn(a, b, c, d):
    return round(degrees(phase((complex(*d) - complex(*c)) / (complex(*b) - complex(*a)))), 6)


def angle(a, b, c, d):
    """In degrees, between the strokes from a to b and from c to d."""
    return abs(_turn(a, b, c, d))


def over_no_point(tour):
    passed = ((a, at, b) for a, b in pairwise(tour) for at in tour if at not in (a, b))
    return not any(isclose(dist(a, at) + dist(at, b), dist(a, b)) for a, at, b in passed)


def crossing_strokes(tour):
    def parts(a, b, ends):
        turns = sorted(_turn(a, b, a, end) for end in ends)
        return -180 < turns[0] < 0 < turns[1] < 180

    apart = ((x, y) for x, y in combinations(pairwise(tour), 2) if len({*x, *y}) == 4)
    return [(x, y) for x, y in apart if parts(*x, y) and parts(*y, x)]
