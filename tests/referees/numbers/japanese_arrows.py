from tests.harness import Referee, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield (
        "different",
        all(digits[at] == len(set(map(digits.get, b.ray(at, m.direction)))) for at, m in b.symbols.items()),
    )


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, range(4))),
    draw(":arrow> :arrow> :arrow<;:arrow^ :arrow/up-right 2,:arrow<"),
    draw(":arrow> :arrow> :arrow< :arrow<"),
    draw("1,:arrow> :arrow> :arrow< :arrow<"),
    draw(":arrow> :arrow^"),
)
