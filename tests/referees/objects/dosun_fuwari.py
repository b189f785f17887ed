from tests.harness import Referee, Scatter, fillings
from tests.referees.objects.gems_and_stones import answer


def rules(b, held):
    for color, way in ("white", "up"), ("black", "down"):
        cells = {cell for cell in held if held[cell] == color}
        yield f"one {color}", all(len(region & cells) == 1 for region in b.regions if region & b.white)
        yield f"{color} rests", all(b.step(cell, way) not in b.white - cells for cell in cells)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, (None, "white", "black"))),
    Scatter((3, 2), "# # _ .", 1, regions=2),
    answer=answer,
)
