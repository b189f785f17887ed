"""Boards for the referees of Sudoku's constraints, and their marks in plain terms."""

from itertools import product

from tests.harness import BOXES_4, Scatter, VariantReferee, draw, mark, random_path

SOLVED_6 = "123456 456123 231564 564231 312645 645312"
# Each has a magic square in the middle.
WINDOKU = "923547861 176982534 548136792 635294187 814753926 792618345 457369218 381425679 269871453"
FLAT_MATES = "986472351 471835692 325169748 752618934 894753126 613294587 269341875 138527469 547986213"


def referee(rules, extra=None, boards=None, **more):
    """On 4x4 boards with up to two givens, and the marks that `extra` deals."""
    dealt = boards or [Scatter((4, 4), "1 2 3 4", (1, 2), base=BOXES_4, extra=extra)]
    return VariantReferee(genres={"sudoku": dealt}, rules=rules, **more)


def thinned(solved, blanks, extra=None):
    """A larger grid with all its givens but for so many digits."""
    rows = solved.split()
    size = len(rows)
    height = size // 3
    boxes = ";".join(
        " ".join("abcdefghi"[r // height * height + c // 3] for c in range(size)) for r in range(size)
    )

    def deal(random):
        gone = random.sample(rows[0], blanks)
        board = draw(";".join(" ".join("." if d in gone else d for d in row) for row in rows), regions=boxes)
        return Scatter((size, size), "1", 0, base=board, extra=extra)(random)

    return [deal]


def a_line(shortest=2, longest=4, closed=False, **fields):
    def deal(random, grid):
        if closed and random.random() < 0.3:
            r, c = random.randrange(grid.height - 1), random.randrange(grid.width - 1)
            return [mark("path", points=((r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)), **fields)]
        return [
            mark(
                "path",
                points=random_path(random, grid, random.randint(shortest, longest), "around"),
                **fields,
            )
        ]

    return deal


def an_area(meaning, largest=4):
    def deal(random, grid):
        cells = random.sample(grid.order, random.randint(2, largest))
        return [mark("cage", cells=tuple(sorted(cells)), meaning=meaning)]

    return deal


def some(places, *kinds, most=2):
    """Each kind is the fields of one mark."""

    def deal(random, grid):
        chosen = random.sample(places, random.randint(1, most))
        return [mark(at=at, **random.choice(kinds)) for at in chosen]

    return deal


CELLS = list(product(range(4), repeat=2))
EDGES = [at for n, m in product(range(4), range(3)) for at in ((n, m + 0.5), (m + 0.5, n))]
VERTICES = list(product((0.5, 1.5, 2.5), repeat=2))
DOORS = [at for n, m in product(range(4), (-1, 4)) for at in ((n, m), (m, n))]


def numbers(values, meaning):
    return [{"kind": "text", "text": str(value), "meaning": meaning} for value in values]


def numbered_dot(meaning, values):
    def deal(random, grid):
        at = random.choice(EDGES)
        text = mark("text", at=at, text=str(random.choice(values)), meaning=meaning)
        return [
            text,
            mark(
                "symbol",
                at=at,
                shape="circle",
                color="black" if meaning == "ratio" else "white",
                meaning=meaning,
            ),
        ]

    return deal


def on_lines(b, digits, meaning):
    return [[digits[cell] for cell in m.points] for m in b.of_kind("path") if m.meaning == meaning]


def in_areas(b, digits, meaning):
    return [[digits[cell] for cell in m.cells] for m in b.of_kind("cage") if m.meaning == meaning]


def across(b, digits, at):
    return [digits[cell] for cell in sorted(b.cells_at[at])]


def on_dots(b, digits, meaning):
    return [
        (int(m.text), *sorted(across(b, digits, m.at))) for m in b.of_kind("text") if m.meaning == meaning
    ]


def from_outside(b, digits, meaning):
    """Each clue, with the digits of its line from its side."""
    for m in b.of_kind("text"):
        if m.at not in b.cells and m.meaning == meaning and not m.direction:
            r, c = m.at
            line = b.rows[int(r)] if 0 <= r < b.height else b.cols[int(c)]
            yield int(m.text), [digits[cell] for cell in (line if -1 in m.at else line[::-1])]


def unmarked(b, digits):
    """The pairs of neighbours with nothing on their edge, the smaller first."""
    marked = {m.at for m in b.marks if m.kind != "border"}
    return [sorted((digits[x], digits[y])) for x, y in b.pairs if b.edge(x, y) not in marked]


def threes(line):
    ring = line + line[1:2] if len(line) == 5 else line  # the closed lines dealt here have four cells
    return [ring[n : n + 3] for n in range(max(1, len(ring) - 2))]


def diagonals(b, digits):
    return [digits[n, n] for n in range(b.height)], [digits[n, b.height - 1 - n] for n in range(b.height)]
