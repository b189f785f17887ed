from itertools import product

from tests.harness import OPPOSITE, SIDES, Referee, Scatter, alike, components, loops, middle


def rules(b, loop):
    yield "one loop", loop.one_loop
    # A region is made of the triangles between a cell's centre and its sides.
    walls = {middle(*m.points): m.points for m in b.of_kind("path")}

    def same_half(cell, way, other):
        if cell not in walls:
            return True
        (r, c), (y, x) = walls[cell]
        return alike(SIDES[w][0] * (x - c) > SIDES[w][1] * (y - r) for w in (way, other))

    def linked(triangle):
        cell, way = triangle
        beyond = [(b.step(cell, way), OPPOSITE[way])] * (b.step(cell, way, 0.5) not in b.borders)
        return beyond + [(cell, other) for other in SIDES if same_half(cell, way, other)]

    yield "every diagonal", loop.visited.issuperset(walls)
    yield "on one side", all(same_half(cell, *loop.exits(cell)) for cell in loop.visited)
    for region in components(product(b.cells, SIDES), linked):
        used = [(cell, way) for cell, way in region if way in loop.exits(cell)]
        yield "every region", bool(used)
        yield "only once", sum(b.step(cell, way, 0.5) in b.borders for cell, way in used) <= 2


REFEREE = Referee(rules, loops, Scatter((3, 4), "\\ /", (1, 2), regions=3))
