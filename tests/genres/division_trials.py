"""Referees for the genres that divide the grid. An attempt is a list of connected regions."""

from functools import cache
from itertools import combinations_with_replacement, product
from math import ceil, floor

from tests.genres.attempts import SIDES, beside, groups, outline
from tests.genres.trials import Trial, middle, onward


@cache
def _pieces(start, cells, largest):
    """Every connected set of these cells that holds the start."""
    found = [frozenset([start])]
    seen = set(found)
    for piece in found:
        if len(piece) < largest:
            grown = {piece | {other} for cell in piece for other in beside(cell) & cells} - seen
            seen |= grown
            found += grown
    return found


@cache
def _divisions(cells, sizes):
    if not cells:
        return [[]]
    firsts = (piece for piece in _pieces(min(cells), cells, max(sizes)) if len(piece) in sizes)
    return [[piece, *rest] for piece in firsts for rest in _divisions(cells - piece, sizes)]


def divisions(*sizes):
    return lambda page: _divisions(page.cells, sizes or range(1, len(page.cells) + 1))


def owners(regions):
    return {cell: region for region in regions for cell in region}


def borders(page, regions):
    region = owners(regions)
    return [(middle(a, b), "") for a, b in page.pairs if b not in region[a]]


def neighbouring(page, regions):
    region = owners(regions)
    return [(region[a], region[b]) for a, b in page.pairs if b not in region[a]]


def parted_as_given(page, regions):
    return page.borders <= dict(borders(page, regions)).keys()


@cache
def extent(region):
    rows, cols = zip(*region, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


@cache
def shape(region):
    return outline(region)


def is_rectangle(region):
    return len(region) == extent(region)[0] * extent(region)[1]


def numbered(page, regions):
    return [(page.numbers[cell], cell, region) for region in regions for cell in region & page.numbers.keys()]


def fillomino(page, regions):
    return {
        "areas": all(number == len(region) for number, _, region in numbered(page, regions)),
        "unlike neighbours": all(len(a) != len(b) for a, b in neighbouring(page, regions)),
        "given borders": parted_as_given(page, regions),
    }


def _areas(page, regions):
    return [(cell, str(len(region))) for region in regions for cell in region - page.numbers.keys()]


def galaxies(page, regions):
    def symmetric(at, axis):
        y, x = at
        cells = region[floor(y), floor(x)]
        images = {
            None: lambda r, c: (2 * y - r, 2 * x - c),
            "up": lambda r, c: (r, 2 * x - c),
            "right": lambda r, c: (2 * y - r, c),
            "up-right": lambda r, c: (y + x - c, y + x - r),
            "up-left": lambda r, c: (y - x + c, x - y + r),
        }
        return all(images[axis](*cell) in cells for cell in cells)

    region = owners(regions)
    under = [
        {region[cell] for cell in product((floor(y), ceil(y)), (floor(x), ceil(x)))} for y, x in page.symbols
    ]
    axes = {at: mark.direction for at, mark in page.symbols.items()}
    return {
        "whole circles": all(len(held) == 1 for held in under),
        "a circle each": len(set().union(*under)) == len(regions),
        "no second circle": len(set().union(*under)) == sum(map(len, under)),
        **{
            axis or "half turn": all(symmetric(at, axis) for at in axes if axes[at] == axis)
            for axis in set(axes.values())
        },
    }


def shikaku(page, regions):
    return {
        "rectangles": all(map(is_rectangle, regions)),
        "a clue each": all(region & page.texts.keys() for region in regions),
        "no second clue": all(len(region & page.texts.keys()) < 2 for region in regions),
        "areas": all(number == len(region) for number, _, region in numbered(page, regions)),
    }


def square_jam(page, regions):
    region = owners(regions)
    blocks = ({region.get(cell) for cell in product((r, r + 1), (c, c + 1))} for r, c in page.cells)
    return {
        "squares": all(is_rectangle(each) and len(set(extent(each))) == 1 for each in regions),
        "no four corners": all(len(block - {None}) < 4 for block in blocks),
        "sides": all(number == extent(each)[0] for number, _, each in numbered(page, regions)),
    }


def fourcells(page, regions):
    return {
        "fours": all(len(region) == 4 for region in regions),
        "counts": all(len(beside(cell) - region) == n for n, cell, region in numbered(page, regions)),
    }


LETTERS = {
    "L": [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)],
    "P": [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)],
    "U": [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2)],
    "V": [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    "Y": [(0, 1), (1, 0), (1, 1), (2, 1), (3, 1)],
}


def pentominous(page, regions):
    region = owners(regions)
    letters = {cell: frozenset(LETTERS[text]) for cell, text in page.texts.items() if text != "?"}
    return {
        "unlike neighbours": all(shape(a) != shape(b) for a, b in neighbouring(page, regions)),
        "letters": all(shape(region[cell]) == shape(letter) for cell, letter in letters.items()),
        "given borders": parted_as_given(page, regions),
    }


def domino_hunt(page, regions):
    unknown = sorted(page.cells - page.numbers.keys())
    guesses = product(range(3), repeat=len(unknown))
    faces = (page.numbers | dict(zip(unknown, guess, strict=True)) for guess in guesses)
    full_set = list(combinations_with_replacement(range(3), 2))
    sets = (sorted(tuple(sorted(map(face.get, region))) for region in regions) for face in faces)
    return {"each domino once": full_set in sets}


def araf(page, regions):
    def bounds(region):
        return product(
            *([page.numbers[c]] if c in page.numbers else range(30) for c in region & page.texts.keys())
        )

    paired = [region for region in regions if len(region & page.texts.keys()) == 2]
    return {
        "two clues": len(paired) == len(regions),
        "above the lower": all(any(min(pair) < len(region) for pair in bounds(region)) for region in paired),
        "between": all(
            any(min(pair) < len(region) < max(pair) for pair in bounds(region))
            for region in paired
            if any(min(pair) < len(region) for pair in bounds(region))
        ),
    }


def double_choco(page, regions):
    halves = [(frozenset(region & page.shades.keys()), region.difference(page.shades)) for region in regions]
    return {
        "one area of each": all(len(groups(half)) == 1 for pair in halves for half in pair),
        "same shape": all(shape(gray) == shape(white) for gray, white in halves if gray and white),
        "sizes": all(number == len(half) for number, _, half in numbered(page, sum(halves, ()))),
    }


@cache
def _corner(region):
    """The corner of an L, or None."""
    for r, c in region:
        arms = [cell for cell in region if cell[0] == r or cell[1] == c]
        near = [onward((r, c), direction) in region for direction in ("up", "down", "left", "right")]
        if len(arms) == len(region) and near[0] != near[1] and near[2] != near[3]:
            return r, c
    return None


def sashigane(page, regions):
    region = owners(regions)
    corner = {cell: _corner(region[cell]) for cell in page.cells}
    arrows = [(at, mark.direction) for at, mark in page.symbols.items()]
    return {
        "L shapes": all(corner.values()),
        "circles": all(corner[cell] == cell for cell in page.texts),
        "areas": all(number == len(each) for number, _, each in numbered(page, regions)),
        "arrows at ends": all(len(beside(at) & region[at]) == 1 for at, _ in arrows),
        "arrows point": all(onward(at, direction) in region[at] for at, direction in arrows),
    }


def _choco_tokens(random):
    return [shade + random.choice(["", "", "", "", "", "1", "2", "?"]) or "." for shade in ["%", ""] * 4]


MIRRORS = " ".join(f":circle/{axis}" for axis in ("up", "right", "up-right", "up-left"))
ARROWS = " ".join(f":arrow/{direction}" for direction in SIDES)
DIVISION_TRIALS = {
    "fillomino": Trial(divisions(), fillomino, _areas, (3, 3), "1 2 3 4 4 5 ? _"),
    "spiral-galaxies": Trial(divisions(), galaxies, borders, (3, 3), "o", 3, on="vertices"),
    "mirror-universe": Trial(divisions(), galaxies, borders, (3, 3), f"o {MIRRORS}", 3, on="vertices"),
    "shikaku": Trial(divisions(), shikaku, borders, (3, 3), "2 3 4 ? ? _", 3),
    "square-jam": Trial(divisions(), square_jam, borders, (3, 3), "1 2 ? _"),
    "fourcells": Trial(divisions(2, 4), fourcells, borders, (3, 4), "1 2 3 ?"),
    "pentominous": Trial(divisions(5), pentominous, borders, (3, 5), "L P U V Y ?", 1),
    "domino-hunt": Trial(
        divisions(2),
        domino_hunt,
        borders,
        (3, 4),
        deal=lambda random: [random.choice(face * 5 + "?") for face in "012" * 4],
    ),
    "araf": Trial(divisions(), araf, borders, (3, 3), "1 2 3 4 5 6 8 ?", 4),
    "double-choco": Trial(divisions(), double_choco, borders, (2, 4), deal=_choco_tokens),
    "sashigane": Trial(divisions(3, 4, 5, 6), sashigane, borders, (3, 4), f"{ARROWS} 3 4 ? _"),
}
