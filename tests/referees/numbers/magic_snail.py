from tests.harness import Referee, draw, route, shuffled_rows


def rules(b, placed):
    key = b.params["letters"]
    yield "givens", b.givens_kept(placed)
    yield "crosses", not any(map(placed.get, b.symbols))
    yield "columns", all(sorted(filter(None, map(placed.get, col))) == sorted(key) for col in b.cols)
    spiral = route(b, (0, 0), (1, 1), b.cells, b.borders)
    yield "in order", "".join(filter(None, map(placed.get, spiral))) == key * b.height


def snail(cells, letters="AB"):
    return draw(cells, at=dict.fromkeys([(0.5, 0), (0.5, 1), (1, 1.5), (1.5, 1)], "|"), letters=letters)


REFEREE = Referee(
    rules,
    lambda b: shuffled_rows(b, [*b.params["letters"], None, None][:3]),
    snail(". . .;. . .;. . ."),
    snail(". . .;. . .;. . .", "BA"),
    snail(". A .;. . .;. . :cross", "A"),
)
