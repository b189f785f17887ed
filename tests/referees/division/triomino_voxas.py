from tests.harness import Referee, Scatter, divisions, shape, shifted
from tests.referees.division.voxas import added


def rules(b, regions):
    yield "given borders", b.borders <= regions.borders
    for at, color in b.circles.items():
        x, y = (regions.of[cell] for cell in b.cells_at[at])
        likeness = "black" if shape(x) != shape(y) else "white" if shifted(x) == shifted(y) else "gray"
        yield color, x != y and likeness == color


REFEREE = Referee(
    rules, lambda b: divisions(b, (3,)), Scatter((3, 4), "o,| @,| *,| |", 2, on="inner-edges"), answer=added
)
