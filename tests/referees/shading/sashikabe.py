from tests.harness import Referee, Scatter, ends_of, is_bar, shadings, wall


def bend_of(b, area):
    """The corner of an L, or None for another shape."""
    corners = (at for at in area if len(b.beside(at) & area) == 2 and b.view(at, area) == area)
    return None if is_bar(area) else next(corners, None)


def rules(b, shaded):
    white = b.cells - shaded
    yield "clues stay white", shaded.isdisjoint([*b.texts, *b.symbols])
    yield from wall(b, shaded)
    for area in b.groups(white):
        bend = bend_of(b, area)
        yield "an L", bend is not None
        yield (
            "circles",
            all(at == bend and b.numbers.get(at, len(area)) == len(area) for at in area & b.texts.keys()),
        )
        for at in area & b.symbols.keys():
            yield "arrows", at in ends_of(b, area) and bend in b.ray(at, b.symbols[at].direction)


REFEREE = Referee(rules, shadings, Scatter((3, 3), "3 4 ? :arrow> :arrowv :arrow< _", (0, 1)))
