from itertools import product

from tests.harness import CORNERS, SIDES, Referee, Scatter, components, draw, fillings, symbols


def rules(b, triangles):
    yield "count", b.counts(lambda wall: sum(bool(triangles.get(cell)) for cell in b.beside(wall)))
    # Each cell is cut into four quarters, each given by its corners in half cells.
    quarters = {}
    for (r, c), (side, (down, right)) in product(b.white, SIDES.items()):
        if side not in (triangles[r, c] or ""):
            ends = {(2 * r + (down or end), 2 * c + (right or end)) for end in (-1, 1)}
            quarters[r, c, side] = {(2 * r, 2 * c), *ends}

    def sharing_a_side(quarter):
        return [other for other in quarters if len(quarters[quarter] & quarters[other]) == 2]

    for area in components(quarters, sharing_a_side):
        points = [(y, x, y + x, y - x) for quarter in area for y, x in quarters[quarter]]
        height, width, falling, rising = (max(axis) - min(axis) for axis in zip(*points, strict=True))
        yield "rectangles", len(area) in (height * width, falling * rising / 2)


def answer(b, triangles):
    return [m for cell, way in triangles.items() if way for m in symbols([cell], "triangle", direction=way)]


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, (None, *CORNERS))),
    Scatter((2, 3), "# #0 #1 #2 _", 2),
    draw("# . .;#1 . ."),
    answer=answer,
)
