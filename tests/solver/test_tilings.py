"""Geometry off the square grid. The genres' harness checks whole puzzles there."""

from math import cos, radians, sin, sqrt

import pytest

from ingest.geometry import NotOnThisGrid, Place, Tiling, Torus, Vertices

HEIGHT = sqrt(3) / 2


def polygon(y, x, radius, degrees):
    return [(round(y + radius * sin(radians(d)), 3), round(x + radius * cos(radians(d)), 3)) for d in degrees]


def hexagon_of_hexagons(side):
    span = range(1 - side, side)
    centres = [(round(r * HEIGHT, 3), q + r / 2) for r in span for q in span if abs(q + r) < side]
    return Tiling("hex", {at: polygon(*at, 1 / sqrt(3), range(30, 390, 60)) for at in centres})


def triangle_of_triangles(side):
    outlines = {}
    for row in range(side):
        for place in range(2 * row + 1):
            at = round((row + (1 if place % 2 else 2) / 3) * HEIGHT, 3), (place - row) / 2
            first = 90 if place % 2 else -90
            outlines[at] = polygon(*at, 1 / sqrt(3), range(first, first + 360, 120))
    return Tiling("tri", outlines)


def test_hexagons_have_six_neighbours_and_rows_in_three_directions():
    grid = hexagon_of_hexagons(3)
    assert (len(grid.cells), len(grid.pairs), len(grid.junctions), len(grid.rim)) == (19, 42, 24, 12)
    assert sorted(map(len, grid.lines())) == [3] * 6 + [4] * 6 + [5] * 3
    assert [len(ray) for ray in grid.rays((0, 0))] == [2] * 6
    assert grid.ray((0, 0), "right") == [(0, 1), (0, 2)] == [grid.step((0, 0), "right", n) for n in (1, 2)]
    assert None not in grid.ring((0, 0))
    assert len(Vertices(grid).cells) == 54


def test_a_triangle_has_twelve_cells_round_it_and_looks_six_ways():
    grid = triangle_of_triangles(4)
    middle = next(cell for cell in grid.cells if len(grid.around(cell)) == 12)
    assert None not in grid.ring(middle)
    assert sorted(map(len, grid.rays(middle))) == [2] * 6
    assert sorted(map(len, grid.lines())) == [1] * 3 + [3] * 3 + [5] * 3 + [7] * 3
    assert [len(cells) for cells in grid.junctions] == [6] * 3
    with pytest.raises(NotOnThisGrid):
        grid.step(middle, "right")


def test_a_ring_is_open_where_the_grid_ends():
    grid = hexagon_of_hexagons(2)
    assert grid.ring((0, 1)).count(None) == 1
    assert grid.without([(0, 0)]).ring((0, 1)).count(None) == 2


def test_bricks_touch_along_half_a_side():
    centres = [(0, 0.5), (1, 0), (1, 1)]
    grid = Tiling("pyramid", {at: polygon(*at, sqrt(0.5), range(45, 405, 90)) for at in centres})
    assert len(grid.pairs) == 3
    assert grid.edge((0, 0.5), (1, 0)) == (0.5, 0.25)


def test_a_place_that_is_drawn_a_little_off_has_one_name():
    grid = hexagon_of_hexagons(2)
    assert grid.snap((0.03, 0.98)) == (0, 1)
    places = [grid.place(point) for point in [(0.02, 0.49), (-0.57, 0.01), (0, 0.25), (5, 5)]]
    assert places == [Place.EDGE, Place.VERTEX, Place.ELSEWHERE, Place.ELSEWHERE]


def test_on_a_torus_every_edge_has_one_name_and_two_cells():
    grid = Torus(3, 4)
    edges = {grid.edge(a, b) for a, b in grid.pairs}
    assert len(edges) == len(Vertices(grid).pairs) == 24
    assert all(map(grid.is_inner_edge, edges))
    assert grid.edge((1, 0), (1, 3)) == grid.snap((1, -0.5)) == (1, 3.5)
    assert (len(grid.junctions), grid.rim) == (12, ())
