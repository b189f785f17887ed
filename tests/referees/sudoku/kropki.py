from tests.referees.sudoku._boards import EDGES, across, referee, some

DOTS = [{"kind": "symbol", "shape": "circle", "color": color} for color in ("white", "black")]


def suits(color, low, high):
    return high == (low + 1 if color == "white" else 2 * low)


def rules(b, digits):
    yield "dots", all(suits(m.color, *sorted(across(b, digits, m.at))) for m in b.of_kind("symbol"))


REFEREE = referee(rules, some(EDGES, *DOTS))
