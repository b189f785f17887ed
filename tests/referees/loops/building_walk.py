from tests.harness import Referee, Scatter, paths
from tests.referees.loops._lines import Deal, places_of


def rules(b, path):
    yield "one path", path.one_path
    yield "every clue", path.visited.issuperset([*b.numbers, *b.shades])
    top = max(b.numbers.values(), default=1) + 8 * ("any-height" in b.variants)
    nodes, floors = path.follow(*places_of(b, "S")), range(1, top + 1)

    def can_go_on(i, floor):
        if i == len(nodes):
            return True
        if nodes[i] not in b.shades:
            return b.numbers.get(nodes[i], floor) == floor and can_go_on(i + 1, floor)
        way = b.symbols[nodes[i]].direction if nodes[i] in b.symbols else None
        return any(
            can_go_on(i + 1, to)
            for to in floors
            if to != floor and way in (None, "up" if to > floor else "down")
        )

    yield "floors", any(can_go_on(0, floor) for floor in floors)


REFEREE = Referee(
    rules,
    lambda b: paths(b, places_of(b, "S") + places_of(b, "G")),
    Scatter((3, 4), Deal("S G 3 %:triangle^", "1 2 % %:trianglev", 4)),
    closed=lambda b: (),
)
