from tests.harness import Referee, Scatter, divisions, is_bar
from tests.referees.division.tatamibari import no_four_corners
from tests.referees.division.voxas import added


def rules(b, regions):
    yield "given borders", b.borders <= regions.borders
    yield from no_four_corners(b, regions)
    yield "border in front", all(b.step(m.at, m.direction, 0.5) in regions.borders for m in b.of_kind("text"))
    yield "lengths", b.counts(lambda at: len(regions.of[at]))
    yield (
        "bars ahead",
        all(n == len({regions.of[c] for c in b.ray(at, way)} - {regions.of[at]}) for at, way, n in b.arrows),
    )


REFEREE = Referee(
    rules,
    lambda b: divisions(b, range(2, 5), keep=is_bar),
    Scatter((3, 4), "2> 2< 3> 2v ?^ ?>", 1, borders=(0, 1)),
    answer=added,
)
