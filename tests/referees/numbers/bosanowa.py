from tests.harness import Referee, draw, fillings


def rules(b, numbers):
    yield "givens", b.givens_kept(numbers)
    yield (
        "differences",
        all(n == sum(abs(n - numbers[c]) for c in b.beside(cell)) for cell, n in numbers.items()),
    )


def numberings(b):
    """A given is tried with a wrong value too. No number is more than twice its neighbour."""
    options = dict.fromkeys(b.cells, range(1, 13)) | {at: (n, 2 * n) for at, n in b.numbers.items()}
    return fillings(options)


REFEREE = Referee(
    rules, numberings, draw("2 .;. ."), draw(". 2 ."), draw(". 3 .;_ . _"), draw("1 . ?"), draw("3 .;. .")
)
