from tests.referees.sudoku._boards import CELLS, referee, some

SHAPES = [{"kind": "symbol", "shape": shape, "color": "gray"} for shape in ("circle", "square")]


def rules(b, digits):
    yield "parity", all(digits[m.at] % 2 == (m.shape == "circle") for m in b.of_kind("symbol"))


REFEREE = referee(rules, some(CELLS, *SHAPES))
