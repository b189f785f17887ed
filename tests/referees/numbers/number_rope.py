from tests.harness import Referee, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits.get(y) for x in digits for y in b.beside(x))
    yield (
        "sums",
        all(
            sum(digits.get(c, 0) for c in b.beside(at)) == n for at, n in b.numbers.items() if at in b.shades
        ),
    )
    tied = {b.place(m.at) for m in b.of_kind("line")}
    along = {x: [digits[y] - digits[x] for y in b.beside(x) if b.edge(x, y) in tied] for x in digits}
    yield "ropes", all(sorted(steps) in ([], [-1], [1], [-1, 1]) for steps in along.values())


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, range(1, 10))),
    draw(". .;#10 .", lines="0,0 0,1 1,1"),
    draw(". . 3;# #? #", lines="0,1 0,2"),
    draw(". #4;. ."),
)
