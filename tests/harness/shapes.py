"""Shapes of square cells and runs in a line, apart from any board."""

from functools import lru_cache
from itertools import groupby, permutations

SIDES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
CORNERS = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
STEPS = SIDES | CORNERS
OPPOSITE = {name: other for name, (r, c) in STEPS.items() for other in STEPS if STEPS[other] == (-r, -c)}


def components(members, neighbours):
    """The connected groups of any things, given the neighbours of each."""
    left, found = set(members), []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            group = [start]
            for member in group:
                joined = left.intersection(neighbours(member))
                left -= joined
                group += joined
            found.append(frozenset(group))
    return tuple(found)


def drawn(*rows):
    """The cells of a shape as `params.shapes` gives it: `drawn("##", "#.")`."""
    return frozenset((r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#")


def shifted(cells):
    """Equal for translates."""
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return tuple(sorted((r - top, c - left) for r, c in cells))


def images(cells):
    """The eight turned and mirrored copies, each in the order given."""
    cells = list(cells)
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        yield cells
        yield [(r, -c) for r, c in cells]


@lru_cache(maxsize=50_000)
def _shape(cells):
    return min(map(shifted, images(cells))) if cells else ()


def shape(cells):
    """Equal for congruent shapes."""
    return _shape(frozenset(cells))


def extent(cells):
    """The height and width of the smallest rectangle round the cells."""
    rows, cols = zip(*cells, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def is_rectangle(cells):
    height, width = extent(cells)
    return len(cells) == height * width


def is_square(cells):
    return len(cells) == max(extent(cells)) ** 2


def is_bar(cells):
    return len(cells) == max(extent(cells)) and is_rectangle(cells)


def half_turn(cells):
    """Whether a half turn leaves the shape as it is."""
    return shifted(cells) == shifted([(-r, -c) for r, c in cells])


def _named(**pictures):
    return {name: shape(drawn(*picture.split())) for name, picture in pictures.items()}


TETROMINOES = _named(I="####", L="### #..", O="## ##", S="##. .##", T="### .#.")
PENTOMINOES = _named(
    F=".## ##. .#.", I="#####", L="#### #...", N="##.. .###", P="### ##.", T="### .#. .#.",
    U="#.# ###", V="#.. #.. ###", W="#.. ##. .##", X=".#. ### .#.", Y="#### .#..", Z="##. .#. .##",
)  # fmt: skip


def runs(line, members):
    """The unbroken stretches of members along a line of cells."""
    return [list(run) for inside, run in groupby(line, members.__contains__) if inside]


def run_lengths(line, members):
    return [len(run) for run in runs(line, members)]


def fits(texts, values):
    """Whether clues give these values in order. `?` is any value, and a lone `0` is none."""
    texts = [] if list(texts) == ["0"] and not values else texts
    return len(texts) == len(values) and all(t in ("?", str(v)) for t, v in zip(texts, values, strict=True))


def fits_any_order(texts, values):
    return any(fits(texts, order) for order in set(permutations(values)))


def distinct(values):
    """No value twice. `None`, an empty cell, may repeat."""
    values = [value for value in values if value is not None]
    return len(set(values)) == len(values)


def alike(values):
    return len(set(values)) < 2
