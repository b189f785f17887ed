from tests.harness import OPPOSITE, Referee, Scatter, heading, loops
from tests.referees.loops._lines import both_ways, passings


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "no black cell", loop.visited <= b.white
    arrows = {at: mark.direction for at, mark in b.symbols.items()}
    winds = [(cell, way) for at, way in arrows.items() if at in b.shades for cell in b.seen(at, way, b.white)]
    moves = [{y: (heading(x, y), heading(y, z)) for x, y, z in passings(nodes)} for nodes in both_ways(loop)]
    following = [
        m for m in moves if all(m.get(at) == (way, way) for at, way in arrows.items() if at in b.white)
    ]
    yield "arrows", bool(following)
    blown = [[(m[cell], way) for cell, way in winds if cell in m] for m in following or moves]
    yield "wind", any(all(way in move and OPPOSITE[way] not in move for move, way in each) for each in blown)


REFEREE = Referee(rules, loops, Scatter((4, 4), "# #:arrow> #:arrowv #:arrow< :arrow^ :arrow>", (2, 3)))
