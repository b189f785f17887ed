from tests.harness import Referee, distinct, divisions, draw, shape
from tests.referees.division.voxas import added


def rules(b, regions):
    yield "sizes", all(len(region) in b.params["sizes"] for region in regions)
    yield "all different", distinct([shape(region) for region in regions])
    yield "given borders", b.borders <= regions.borders
    ends = ([regions.of[b.step(at, m.direction, far)] for far in (0.5, -0.5)] for at, m in b.symbols.items())
    yield "arrows", all(len(large) > len(small) for large, small in ends)


REFEREE = Referee(
    rules,
    divisions,
    draw(". . .;. . .;. . .", at={(0, 0.5): ":arrow>", (1.5, 1): "|"}, sizes=[2, 3, 4]),
    draw(". . . .;. . . .", at={(0.5, 2): ":arrow^"}, sizes=[1, 2, 3]),
    draw(". . .;. . .", at={(0, 0.5): ":arrow<", (0.5, 2): ":arrowv"}, sizes=[1, 2, 3]),
    answer=added,
)
