from tests.harness import Referee, Scatter, mark, paths
from tests.referees.loops._lines import Deal


def anglers(b):
    return {mark.at: mark.text for mark in b.of_kind("text")}


def rules(b, lines):
    yield "just the white cells", lines.visited & b.cells == b.white
    yield "to a fish", all((strand[0] in b.symbols) != (strand[-1] in b.symbols) for strand in lines.strands)
    yield "length", all(text in ("?", str(len(lines.follow(at)) - 1)) for at, text in anglers(b).items())


def two_anglers(random, grid):
    places = random.sample([(-1, 0), (-1, 2), (0, -1), (1, -1), (2, 3), (3, 1), (1, 1)], 2)
    return [mark("text", at=at, text=random.choice("??345")) for at in places]


REFEREE = Referee(
    rules,
    lambda b: paths(b, [*anglers(b), *b.symbols]),
    Scatter((3, 3), Deal(":fish :fish", "# .", 1), extra=two_anglers),
)
