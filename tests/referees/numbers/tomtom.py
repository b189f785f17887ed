from math import prod

from tests.harness import Referee, Scatter, draw, no_repeats, shuffled_rows, texts


def rules(b, digits):
    yield "columns", no_repeats(digits, b.cols)
    for at, clue in b.texts.items():
        *rest, top = sorted(digits[cell] for cell in b.region[at])
        results = {"+": top + sum(rest), "-": top - sum(rest), "x": top * prod(rest), "/": top / prod(rest)}
        if clue.isdigit():
            yield "no sign", int(clue) in results.values()
        elif clue != "?":
            yield clue[-1], results[clue[-1]] == int(clue[:-1])


REFEREE = Referee(
    rules,
    shuffled_rows,
    Scatter((3, 3), "4+ 6+ 0- 1- 2x 6x 1/ 3/ 1 2 5 6 ?", regions=4),
    draw(". 1- 2;. . .;. . .", regions="c d a;c c b;c c b"),
    draw(". 2x .;. 3/ .;. . .", regions="a b b;d c d;d d d"),
    draw(". . .;4+ . .;. . 5", regions="c d d;c a b;a a b"),
    answer=lambda b, digits: texts(digits),
)
