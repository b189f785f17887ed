"""Set words and grids on a page of 612 by 792, without drawing anything."""

import textwrap
from types import SimpleNamespace

from ingest.identify.placement import placed_roles
from ingest.layout.page import GridBox, PageWords
from ingest.model.names import GenreNames
from ingest.pages.words import PageLink, Word
from ingest.text.booklet import read_booklet_words
from ingest.text.reader import WordReader
from ingest.text.sharing import share_out
from ingest.variants import variant_names

NAMES = (
    GenreNames("akari", ("Akari", "Light Up"), "Place bulbs so that every white cell is lit."),
    GenreNames("aquarium", ("Aquarium",), "Fill each region with water to one level.", ("split-levels",)),
    GenreNames("cave", ("Cave", "Corral"), "Shade cells to leave one connected cave."),
    GenreNames("inverse-lits", ("Inverse LITS",), "Leave one tetromino unshaded in each region."),
    GenreNames("lits", ("LITS",), "Shade one tetromino in each region."),
    GenreNames("masyu", ("Masyu",), "Draw one loop through every circle."),
    GenreNames("nonogram", ("Nonogram", "Paint by Numbers"), "Shade runs of the given lengths."),
    GenreNames("numberlink", ("Numberlink",), "Join equal numbers with paths.", ("fill-grid",)),
    GenreNames("simple-loop", ("Simple Loop",), "Draw one loop that passes through every white cell."),
    GenreNames("star-battle", ("Star Battle",), "Place stars in every row, column and region."),
    GenreNames(
        "sudoku", ("Sudoku",), "Fill the grid so that every row, column and region holds each number."
    ),
    GenreNames("surf", ("Surf",), "Shade areas that follow the given graphs."),
    GenreNames("turf", ("Turf",), "Shade some cells, numbered ones too."),
)
READER = WordReader(NAMES, variant_names())
BULBS = "Place bulbs in some white cells so that the whole grid is lit and no two bulbs see each other."
LOOP = "Draw a single loop through the middle of some cells, passing every circle on the way round."
DIGITS = "Fill the grid with digits so that no row, column or box has the same one in two places."
SHADE = "Shade some cells so that each area holds a number which tells how large that area is."


class Typeset:
    def __init__(self, number=1, width=612):
        self.number, self.width = number, width
        self.words, self.links, self.grids = [], [], []

    def line(self, x, y, text, size=10, bold=False, url=None):
        start = x
        for word in text.split():
            self.words.append(Word(word, (x, y, x + len(word) * size / 2, y + size), size, bold))
            x += len(word) * size / 2 + 0.3 * size
        if url:
            self.links.append(PageLink(url, (start, y, x, y + size)))
        return self

    def heading(self, y, text, x=50, size=16):
        return self.line(x, y, text, size, bold=True)

    def sideways(self, x, y, text, size=10):
        self.words.append(Word(text, (x, y, x + size, y + len(text) * size / 2), size, turns=3))
        return self

    def prose(self, y, text, x=50, letters=70):
        for row, line in enumerate(textwrap.wrap(text, letters)):
            self.line(x, y + 13 * row, line)
        return self

    def grid(self, x, y, cells=6, side=120):
        self.grids.append(GridBox((x, y, x + side, y + side), cells, cells))
        return self

    def page(self):
        return PageWords(
            self.number, self.width, 792, tuple(self.words), tuple(self.links), tuple(self.grids)
        )


def read(*pages):
    return read_booklet_words([page.page() for page in pages], READER)


def captions(*pages):
    """The claims for each grid, with the role that its words and its place give it."""
    words = read(*pages)
    roles = placed_roles(words)
    claims = share_out(words, roles)
    return [
        SimpleNamespace(
            **vars(claims[grid]) | {"role": roles[grid], "role_is_stated": bool(claims[grid].role)}
        )
        for page in words.layout.pages
        for grid in page.grids
    ]


def told(fields, *pages):
    """Some fields of every caption, in the order in which the grids were placed."""
    rows = [tuple(getattr(caption, field) for field in fields.split()) for caption in captions(*pages)]
    return [row[0] if len(row) == 1 else row for row in rows]
