from tests.harness import Referee, Scatter, shadings


def rules(b, shaded):
    white = b.cells - shaded
    for area in b.groups(shaded) + b.groups(white):
        clues = area & b.texts.keys()
        sizes = [at for at in clues if b.numbers.get(at, len(area)) == len(area)]
        yield "a size in each", bool(sizes)
        no_count = {
            at for at in clues & b.numbers.keys() if b.numbers[at] != len((b.around(at) | {at}) & white)
        }
        yield "others count", not sizes or any(no_count <= {size} for size in sizes)


REFEREE = Referee(
    rules, shadings, Scatter((3, 3), "1 2 3 4 4 5 6 ? _", (3, 4)), Scatter((2, 5), "1 2 3 4 5 ?", 4)
)
