from itertools import combinations

from tests.harness import Referee, Scatter, slides


def rules(b, moves):
    yield "steps", b.counts(moves.steps.get) and 0 not in b.numbers.values()
    yield "boulders in the way", all(b.circles.keys().isdisjoint(track) for track in moves.tracks.values())
    yield "blown up", all(b.around(at) & moves.final for at in b.circles)
    yield "paths apart", not any(b.touch(*two) for two in combinations(moves.tracks.values(), 2))


REFEREE = Referee(
    rules,
    lambda b: slides(b, b.texts, bends=True),
    Scatter((3, 3), lambda r: [*r.choices("1123?_", k=2), "*", "*"]),
)
