from tests.harness import Referee, Scatter, mixed_blocks, shadings


def rules(b, shaded):
    yield "circles stay white", all(b.cells_at[at].isdisjoint(shaded) for at in b.circles)
    yield from mixed_blocks(b, shaded)
    for area in b.groups(b.cells - shaded):
        dots = [at for at in b.circles if b.cells_at[at] & area]
        yield "one circle", len(dots) == 1
        yield "symmetric", not dots or any({(2 * y - r, 2 * x - c) for r, c in area} == area for y, x in dots)


REFEREE = Referee(rules, shadings, Scatter((3, 4), "o", (2, 3), on="cells inner-edges"))
