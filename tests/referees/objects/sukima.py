from tests.harness import Referee, Scatter, placements, polyominoes
from tests.referees.objects.tren import answer


def rules(b, pieces):
    yield "every circle", b.circles.keys() <= pieces.covered
    yield "one circle each", all(len(piece & b.circles.keys()) == 1 for piece in pieces)
    yield "no 2x2", b.no_2x2(pieces.covered)


REFEREE = Referee(
    rules,
    lambda b: placements(b, polyominoes(b, [3])),
    Scatter((3, 4), ":circle :circle _", (2, 3)),
    answer=answer,
)
