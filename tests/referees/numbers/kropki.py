from tests.harness import Referee, draw, latin_squares, no_repeats, shuffled_rows
from tests.harness.boards import blank
from tests.harness.clues import PlainBoard


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "columns", no_repeats(digits, b.cols)
    pairs = [(b.circles.get(b.edge(x, y)), sorted((digits[x], digits[y]))) for x, y in b.pairs]
    yield "white", all(high == low + 1 for dot, (low, high) in pairs if dot == "white")
    yield "black", all(high == low * 2 for dot, (low, high) in pairs if dot == "black")
    yield "no dot", all(high not in (low + 1, low * 2) for dot, (low, high) in pairs if not dot)


def dotted(random):
    size = random.choice((2, 3, 3, 4))
    b = PlainBoard.of(blank(size, size))
    digits = random.choice(latin_squares(b))
    dots = {}
    for x, y in b.pairs:
        low, high = sorted((digits[x], digits[y]))
        dots[b.edge(x, y)] = random.choice("o" * (high == low + 1) + "*" * (high == low * 2) or ".")
    dots[random.choice(sorted(dots))] = random.choice("o*.")
    return draw(";".join([". " * size] * size), at={(0, 0): random.choice("..1")} | dots)


REFEREE = Referee(rules, lambda b: shuffled_rows(b) if b.height < 4 else latin_squares(b), dotted)
