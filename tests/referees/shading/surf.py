from itertools import permutations

from tests.harness import (
    SIDES,
    Referee,
    Scatter,
    clues_stay_white,
    draw,
    extent,
    heading,
    images,
    is_rectangle,
    islands,
    shadings,
)

DOT = {"nodes": [[0, 0]], "edges": []}
BAR = {"nodes": [[0, 0], [0, 1]], "edges": [[0, 1]]}
ELL = {"nodes": [[0, 0], [1, 0], [1, 1]], "edges": [[0, 1], [1, 2]]}
TEE = {"nodes": [[0, 0], [0, 1], [0, 2], [1, 1]], "edges": [[0, 1], [1, 2], [1, 3]]}
ZED = {"nodes": [[0, 0], [0, 1], [1, 1], [1, 2]], "edges": [[0, 1], [1, 2], [2, 3]]}
CUP = {"nodes": [[0, 0], [1, 0], [1, 1], [0, 1]], "edges": [[0, 1], [1, 2], [2, 3]]}
RING = {"nodes": CUP["nodes"], "edges": [*CUP["edges"], [3, 0]]}
KITE = {"nodes": [*RING["nodes"], [0, 2]], "edges": [*RING["edges"], [3, 4]]}
BANKS = ([ELL, TEE], [BAR, RING], [ZED, DOT], [CUP, BAR], [KITE, ELL], [RING, TEE, CUP])


def headings(nodes, edges):
    return {(i, j, heading(nodes[i], nodes[j])) for edge in edges for i, j in (edge, edge[::-1])}


def follows(b, cells, graph):
    if len(graph["nodes"]) == len(graph["edges"]) == 4 and is_rectangle(cells) and min(extent(cells)) == 2:
        return True  # a ring closed up
    straight = ({"up", "down"}, {"left", "right"})
    nodes = [cell for cell in cells if {way for way in SIDES if b.seen(cell, way, cells)} not in straight]
    if len(nodes) != len(graph["nodes"]):
        return False
    rays = ((node, b.seen(node, way, cells)) for node in nodes for way in SIDES)
    strokes = [(node, next(cell for cell in ray if cell in nodes)) for node, ray in rays if ray]
    wanted = [headings(image, graph["edges"]) for image in images(graph["nodes"])]
    return any(
        headings(order, [(order.index(x), order.index(y)) for x, y in strokes]) in wanted
        for order in permutations(nodes)
    )


def rules(b, shaded):
    yield from clues_stay_white(b, shaded)
    yield from islands(b, b.cells - shaded)
    yield (
        "graphs",
        all(any(follows(b, group, graph) for graph in b.params["graphs"]) for group in b.groups(shaded)),
    )


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 4), "1 2 3 4 ? _", params=[{"graphs": graphs} for graphs in BANKS]),
    draw(". . .;. 1 .;. . .", graphs=[RING]),
    draw(". . 5;. . .;. . .", graphs=[RING]),
    draw("3 . .;. . .;. . .", graphs=[RING]),
    draw(". . . 2;. ? . .;. . . .", graphs=[KITE]),
    draw(". ? .;. . .;. . .", graphs=[CUP]),
    draw("2 . 1;. . .", graphs=[ELL, TEE]),
    draw(". . 4;. . .;. . 1", graphs=[ZED, DOT]),
)
