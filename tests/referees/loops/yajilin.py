from tests.harness import Referee, Scatter, lines, loops, shades


def shaded(b, loop):
    return b.cells.difference(loop.visited, b.texts)


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "off the clues", loop.visited.isdisjoint(b.texts)
    yield "shaded cells apart", b.apart(shaded(b, loop))
    yield "count", all(b.tally(shaded(b, loop), b.ahead(at, way)) == n for at, way, n in b.arrows)


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), "0> 1> 1v 0^ 1< ? ?> _"),
    answer=lambda b, loop: lines(loop.edges) + shades(shaded(b, loop)),
    shaded=shaded,
    closed=lambda b: b.texts,
)
