"""Rules that many genres share, for `yield from`. Variants know them by these names."""

from tests.harness.shapes import distinct


def wall(b, cells):
    yield "no 2x2", b.no_2x2(cells)
    yield "connected", b.connected(cells)


def dynasty(b, shaded):
    yield "shaded cells apart", b.apart(shaded)
    yield "white connected", b.connected(b.cells - shaded)


def clues_stay_white(b, shaded):
    yield "clues stay white", shaded.isdisjoint(b.texts)


def one_clue_each(areas, clues):
    yield "a clue in each", not any(area.isdisjoint(clues) for area in areas)
    yield "no second clue", all(len(area.intersection(clues)) < 2 for area in areas)


def islands(b, cells):
    """Each group of these cells holds one clue, which is its size."""
    groups = b.groups(cells)
    yield "size", all(len(group) == n for at, n in b.numbers.items() for group in groups if at in group)
    yield from one_clue_each(groups, b.texts)


def no_repeats(filled, houses):
    return all(distinct(map(filled.get, house)) for house in houses)
