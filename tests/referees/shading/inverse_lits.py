from tests.harness import Referee, Scatter, draw, wall
from tests.referees.shading.lits import attempts, tetrominoes


def rules(b, shaded):
    yield from wall(b, shaded)
    yield from tetrominoes(b, b.cells - shaded)


REFEREE = Referee(
    rules,
    lambda b: (b.cells - white for white in attempts(b)),
    Scatter((3, 4), "_ . .", 1, regions=2),
    draw(regions="a c c b b;a c c b b;a a c b _;a a _ _ _"),
)
