from itertools import combinations

from tests.harness import Referee, Scatter, draw, heading, texts


def rules(b, snakes):
    digits = numbered(snakes)
    yield "no touching", not any(b.touch(frozenset(x), frozenset(y)) for x, y in combinations(snakes, 2))
    yield "eyes", all(digits.keys().isdisjoint(b.seen(s[0], heading(s[1], s[0]), b.white)) for s in snakes)
    seen = ((n, [digits[c] for c in b.seen(at, way, b.white) if c in digits]) for at, way, n in b.arrows)
    yield "first number", all(n == [*numbers, 0][0] for n, numbers in seen)


def numbered(snakes):
    return {cell: n for snake in snakes for n, cell in enumerate(snake, 1)}


def broods(b):
    snakes = [(cell,) for cell in sorted(b.white)]
    for _ in range(4):
        snakes = [(*s, cell) for s in snakes for cell in sorted(b.beside(s[-1]) & b.white) if cell not in s]
    pairs = (pair for pair in combinations(snakes, 2) if len(numbered(pair)) == 10)
    return [(), *((snake,) for snake in snakes), *pairs]


REFEREE = Referee(
    rules,
    broods,
    Scatter((3, 4), "# #0> #1v #3< #5^ #2>", 1),
    draw(". . # . .;. . . . .;. . # . ."),
    draw(". . . . .;. . # . .;. # # # ."),
    answer=lambda b, snakes: texts(numbered(snakes)),
)
