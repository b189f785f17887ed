"""Attempts at an answer, for the genres that shade cells or place pieces. Nothing here uses the solver."""

from functools import cached_property
from itertools import combinations, product

SIDES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
STRAIGHT = tuple(SIDES.values())
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
TRIANGLES = {"◤": "up-left", "◥": "up-right", "◣": "down-left", "◢": "down-right"}


def beside(cell, steps=STRAIGHT):
    return {(cell[0] + down, cell[1] + right) for down, right in steps}


def around(cell):
    return beside(cell) | beside(cell, CORNERS)


def groups(cells, neighbours=beside):
    left, found = set(cells), []
    while left:
        group = [left.pop()]
        for cell in group:
            joined = neighbours(cell) & left
            left -= joined
            group += joined
        found.append(set(group))
    return found


def in_sight(cell, step, clear):
    seen = []
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in clear:
        seen.append(cell)
    return seen


def images(cells):
    cells = list(cells)
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        yield cells
        yield [(r, -c) for r, c in cells]


def outline(cells):
    """Equal for congruent shapes."""
    return min(
        sorted((r - min(r for r, _ in image), c - min(c for _, c in image)) for r, c in image)
        for image in images(cells)
    )


class Sheet:
    """A board in plain sets and dicts."""

    def __init__(self, board, variants=()):
        self.variants, self.params = variants, board.params
        self.cells = set(product(range(board.rows), range(board.cols))) - set(board.holes)
        self.rows = [sorted(cell for cell in self.cells if cell[0] == r) for r in range(board.rows)]
        self.cols = [sorted(cell for cell in self.cells if cell[1] == c) for c in range(board.cols)]
        self.walls = {mark.at for mark in board.of_kind("shade")}
        self.borders = {mark.at for mark in board.of_kind("border")}
        self.symbols = {mark.at: mark for mark in board.of_kind("symbol")}
        self.texts, self.stacks = {}, {}
        for mark in board.of_kind("text"):
            r, c = mark.at
            if min(r, c) <= -1:
                self.stacks.setdefault(tuple(self.rows[r] if c < 0 else self.cols[c]), []).append(mark.text)
            else:
                self.texts.setdefault(mark.at, []).append(mark.text)
        self.numbers = {at: int(texts[0]) for at, texts in self.texts.items() if texts[0].isdigit()}
        self.regions = groups(self.cells, self.open_to)
        self.region = {cell: region for region in self.regions for cell in region}

    def open_to(self, cell):
        return {(r, c) for r, c in beside(cell) if ((r + cell[0]) / 2, (c + cell[1]) / 2) not in self.borders}


class Attempt:
    """A sign for each cell that is filled in: `#`, a triangle, or the name of a car."""

    def __init__(self, sheet, signs):
        self.signs = signs
        self.on = set(signs)
        self.off = sheet.cells - self.on

    @classmethod
    def drawn(cls, sheet, picture):
        rows = enumerate(picture.split("/"))
        return cls(sheet, {(r, c): sign for r, row in rows for c, sign in enumerate(row) if sign != "."})

    @cached_property
    def cars(self):
        return [
            sorted(cell for cell in self.on if self.signs[cell] == name) for name in {*self.signs.values()}
        ]


def every_attempt(genre, sheet):
    cells = sorted(sheet.cells)
    if genre in ("tren", "ghost-tren"):
        options = _parkings(cells)
    elif genre == "shakashaka":
        white = sorted(sheet.cells - sheet.walls)
        rows = product([None, *TRIANGLES], repeat=len(white))
        options = ({cell: sign for cell, sign in zip(white, row, strict=True) if sign} for row in rows)
    elif genre in ("lits", "inverse-lits"):
        sizes = [4 if genre == "lits" else max(len(region) - 4, 0) for region in sheet.regions]
        picks = product(*map(combinations, sheet.regions, sizes))
        options = (dict.fromkeys(sum(pick, ()), "#") for pick in picks)
    else:
        options = (dict.fromkeys(pick, "#") for pick in subsets(cells))
    return (Attempt(sheet, signs) for signs in options)


def subsets(cells):
    return (set(pick) for size in range(len(cells) + 1) for pick in combinations(cells, size))


def _parkings(cells):
    if not cells:
        yield {}
        return
    r, c = cells[0]
    yield from _parkings(cells[1:])
    for (down, right), length in product(((0, 1), (1, 0)), (2, 3)):
        car = {(r + down * i, c + right * i): (r, c) for i in range(length)}
        if car.keys() <= set(cells):
            yield from (car | rest for rest in _parkings([cell for cell in cells if cell not in car]))


def as_answer(genre, sheet, attempt):
    """What the solver would print for this attempt, in the form of `plain`."""
    on, signs = attempt.on, attempt.signs
    if genre == "nanro":
        return frozenset((cell, str(len(sheet.region[cell] & on))) for cell in on - sheet.texts.keys())
    if genre == "yin-yang":
        return frozenset((at, "black" if at in on else "white") for at in sheet.cells - sheet.symbols.keys())
    if genre == "shakashaka":
        return frozenset((cell, TRIANGLES[sign]) for cell, sign in signs.items())
    if genre in ("tren", "ghost-tren"):
        pairs = ((a, b) for a in on for b in beside(a) & sheet.cells if signs[a] != signs.get(b))
        on = on | {((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairs}
    if genre == "aquapelago":
        on = on - sheet.walls
    return frozenset((at, None) for at in on)


def plain(marks):
    return frozenset(
        (m.at, m.text or m.direction or (m.color if m.kind == "symbol" else None)) for m in marks
    )
