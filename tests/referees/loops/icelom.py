from tests.harness import Referee, Scatter, draw, fits, mark
from tests.referees.loops._lines import Deal, door_paths, on_ice, two_doors, way_in


def ordered_path(b, path):
    yield "one path", len(path.strands) == 1
    yield from on_ice(b, path)
    yield "every number", path.visited.issuperset(b.texts)
    met = [b.texts[cell] for cell in path.follow(way_in(b)) if cell in b.texts]
    yield "in order", fits(met, range(1, len(met) + 1))


def rules(b, path):
    yield "every plain cell", path.visited >= b.white
    yield from ordered_path(b, path)


REFEREE = Referee(
    rules,
    door_paths,
    Scatter((3, 4), Deal("1 2 ~", "~ ~ 3 ? ~?"), extra=two_doors),
    draw(
        "? . . .;. 1 2 .;. . . .",
        at={(1, -0.5): ":arrow>", (2.5, 2): ":arrowv"},
        marks=[mark(kind="shade", at=(0, 0), color="blue"), mark(kind="shade", at=(2, 2), color="blue")],
    ),
    closed=lambda b: (),
)
