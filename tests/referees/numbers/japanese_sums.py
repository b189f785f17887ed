from tests.harness import Referee, Scatter, fillings, fits, no_repeats, runs


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "rows", no_repeats(digits, b.rows)
    yield "columns", no_repeats(digits, b.cols)
    used = {cell for cell in digits if digits[cell]}
    for clue in b.outside:
        yield "sums", fits(clue.texts, [sum(map(digits.get, run)) for run in runs(sorted(clue.cells), used)])


TOKENS = ". . . . 0 1 2 3 ? ? 2,1 ?,2"
REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (None, *range(1, b.params["max"] + 1)))),
    Scatter((2, 3), "1 2 .", 1, outside=TOKENS, params={"max": 2}),
    Scatter((2, 3), "1 2 .", 1, outside=TOKENS, sides="bottom right", params={"max": 2}),
)
