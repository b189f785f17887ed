from tests.harness import Referee, distinct, draw, fillings


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "no touching", all(digits[x] != digits.get(y) for x in digits for y in b.around(x))
    around = {at: [digits[c] for c in b.around(at) & b.white] for at in b.texts if at in b.shades}
    yield "different", all(map(distinct, around.values()))
    yield "sums", all(sum(around[at]) == n for at, n in b.numbers.items() if at in around)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.white, range(1, 10))),
    draw(". #9 .;# # ."),
    draw(". #? 3;. # #"),
    draw(". .;# ."),
)
