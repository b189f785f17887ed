from tests.referees.sudoku._boards import CELLS, referee, some


def rules(b, digits):
    yield (
        "beats its neighbours",
        all(
            digits[at] > digits[other] for at in b.symbols for other in b.beside(at) if other not in b.symbols
        ),
    )


REFEREE = referee(rules, some(CELLS, {"kind": "symbol", "shape": "square", "meaning": "maximum"}, most=4))
