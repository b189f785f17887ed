from tests.harness import Referee, Scatter, draw
from tests.referees.loops._lines import passings
from tests.referees.loops._strokes import (
    angle,
    crossing_strokes,
    over_no_point,
    tour_strokes,
    tours_of_points,
)


def rules(b, tour):
    yield "no crossing", over_no_point(tour) and not crossing_strokes(tour)
    for before, at, after in passings(tour):
        degrees = angle(at, before, at, after)
        yield (
            "angle",
            {"triangle": degrees < 90, "square": degrees == 90, "pentagon": 90 < degrees < 180}[
                b.symbols[at].shape
            ],
        )


REFEREE = Referee(
    rules,
    tours_of_points,
    Scatter((2, 2), ":triangle :triangle :triangle :square :pentagon", (3, 5), on="vertices"),
    draw(
        ". . .;. . .;. . .",
        at={
            (-0.5, 1.5): ":triangle",
            (0.5, 2.5): ":triangle",
            (1.5, 1.5): ":square",
            (1.5, 2.5): ":square",
            (2.5, 2.5): ":triangle",
        },
    ),
    answer=tour_strokes,
)
