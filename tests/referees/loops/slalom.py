from tests.harness import SIDES, Referee, Scatter, components, draw, heading, loops, middle
from tests.referees.loops._lines import Deal


def rules(b, loop):
    yield "one loop", loop.one_loop
    yield "from the circle", loop.visited.issuperset(b.circles)
    yield "no black cell", loop.visited <= b.white
    along = {middle(*m.points): {heading(*m.points), heading(*m.points[::-1])} for m in b.of_kind("path")}
    gates = components(
        along, lambda at: [to for way in along[at] if along.get(to := b.step(at, way)) == along[at]]
    )
    yield "each gate once", all(len(gate & loop.visited) == 1 for gate in gates)
    yield "straight across", not any(along[at] & loop.exits(at) for at in along)
    yield "count of gates", all(b.numbers.get(at, len(gates)) == len(gates) for at in b.circles)

    def is_nth(clue, order):
        ends = [
            to
            for way in SIDES
            if clue.direction in (None, way) and way in along.get(to := b.step(clue.at, way), ())
        ]
        return any(str(n) == clue.text and not gate.isdisjoint(ends) for n, gate in enumerate(order, 1))

    orders = [
        [gate for cell in loop.follow(at, way) for gate in gates if cell in gate]
        for at in b.circles
        for way in loop.exits(at)
    ]
    clues = [mark for mark in b.of_kind("text") if mark.at in b.shades and mark.text != "?"]
    yield "order", not orders or any(all(is_nth(clue, order) for clue in clues) for order in orders)


REFEREE = Referee(
    rules,
    loops,
    Scatter((4, 4), Deal("o", "# :gate^ :gate>")),
    draw("o3 . ." + ";. . ."),
    draw("o3 . . .;:gate> #2< . .;. . #  :gate>;. :gate^ . ."),
    draw("o3 . :gate^ .;. . #1^ .;:gate> #2 :gate> :gate>;. . . ."),
    draw(". . . .;:gate> #1< :gate> :gate>;. . . .;. o . ."),
    draw(". :gate^ . .;. #2^ # :gate>;:gate> # . .;o . . ."),
    draw(". :gate^ . .;. #1^ # :gate>;:gate> # . .;o . . ."),
)
