from tests.harness import SIDES, Referee, Scatter, components, distinct, subsets, symbols


def rules(b, diamonds):
    points = {at: {b.step(at, way) for way in SIDES} for at in diamonds} | {
        at: b.corners[at] for at in b.shades
    }
    yield "on white", all(b.cells_at[at] <= b.white for at in diamonds)
    yield "no cell shared", distinct(cell for at in diamonds for cell in b.cells_at[at])
    yield "count", b.counts(lambda at: sum(bool(points[other] & points[at]) for other in diamonds))
    yield "connected", len(components(points, lambda at: [x for x in points if points[x] & points[at]])) < 2


REFEREE = Referee(
    rules,
    lambda b: subsets(vertex for vertex in b.vertices if len(b.cells_at[vertex]) == 4),
    Scatter((4, 4), "# # #0 #1 #2 _", (1, 3)),
    answer=lambda b, diamonds: symbols(diamonds, "diamond"),
)
