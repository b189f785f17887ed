"""The parts whose clues are strokes inside a cell: pieces of pipe, and Curve Data's figures."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from ingest.model.figures import figure_strokes, figure_style
from ingest.model.ink import HOLE, Ink, Inks
from ingest.notation.puzzlink import meanings
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.clues import Coded
from ingest.notation.puzzlink.codes import BLANK, UNKNOWN, hex_numbers, skips
from ingest.notation.puzzlink.coding import DIGITS, Runs, Token
from ingest.notation.puzzlink.parts import IfAny
from ingest.notation.puzzlink.places import cells
from ingest.notation.puzzlink.rooms import BORDERS

PIPE_PIECES = "┼│─└┘┐┌"  # in the order of their letters
_MOST_CIRCLES = 10


class _Pipes(Runs[str]):
    """A digit stands for one circle more than it says, in successive places."""

    def read(self, body: Body, places: int) -> dict[int, str]:
        values: dict[int, str] = {}
        for place, value in super().read(body, places).items():
            circles = range(place, min(place + value.count("o"), places))
            values |= dict.fromkeys(circles, "o") or {place: value}
        return values

    def write(self, values: Mapping[int, str], places: int) -> str:
        joined = {place: value for place, value in values.items() if value != "o"}
        circles = sorted(values.keys() - joined.keys())
        for _, numbered in groupby(enumerate(circles), lambda item: item[1] - item[0]):
            run = [place for _, place in numbered]
            joined |= {
                run[n]: "o" * len(run[n : n + _MOST_CIRCLES]) for n in range(0, len(run), _MOST_CIRCLES)
            }
        return super().write(joined, places)

    def values(self) -> list[str]:
        return [*PIPE_PIECES, "o", "?"]


@_Pipes
def _PIPES() -> Iterator[Token[str]]:
    yield from ((text, piece, 1) for text, piece in zip("abcdefg", PIPE_PIECES, strict=True))
    yield from ((str(n), "o" * (n + 1), n + 1) for n in range(_MOST_CIRCLES))
    yield from ((".", "?", 1), *skips("h"))


@Runs
def _INDEXES() -> Iterator[Token[int]]:
    yield from (*hex_numbers(), ("=", BLANK, 1), *skips("g"))


class _Figures:
    """The index of each cell's drawing; `/b` and borders, if any; then `/W/H/CODE` for each drawing."""

    def read(self, body: Body, inked: InkedBoard) -> None:
        places = cells(inked)
        indexes = _INDEXES.read(body, len(places))
        if body.rest.startswith("/b"):
            body.position += 2
            BORDERS.read(body, inked)
        meant: dict[int, Inks] = {UNKNOWN: meanings.number(UNKNOWN), BLANK: (HOLE,)}
        while body.rest.strip("/"):
            meant[len(meant) - 2] = (Ink("symbol", shape="figure", style=_read_figure(body)),)
        for place, index in indexes.items():
            if index not in meant:
                raise damaged(f"lacks the drawing for the clue at {list(places[place])}")
            inked.inks[places[place]] += meant[index]

    def write(self, inked: InkedBoard) -> str:
        styles: dict[str, int] = {}
        indexes = {}
        for place, at in enumerate(cells(inked)):
            for ink in inked.inks.get(at, ()):
                if ink.shape == "figure" and figure_strokes(ink.style) and len(styles) < 256:
                    indexes[place] = styles.setdefault(ink.style, len(styles))
                elif ink == HOLE or ink.text == "?":
                    indexes[place] = BLANK if ink == HOLE else UNKNOWN
        borders = IfAny(BORDERS).write(inked)
        text = _INDEXES.write(indexes, inked.rows * inked.cols) + (borders and f"/b{borders}")
        return text + "".join(map(_write_figure, styles))


def _read_figure(body: Body) -> str:
    sides = []
    for _ in range(2):
        body.take_slash()
        sides.append(body.take_count("a drawing's size"))
    body.take_slash()
    (width, height), code = sides, body.take_field()
    if len(code) != width * height // 2 or not code or not set(code) <= set(DIGITS[:16]):
        raise damaged(f"has a drawing {code[:8]!r} that does not fit its size")
    points = (bits for digit in code for bits in reversed(divmod(int(digit, 16), 4)))
    style = figure_style(
        (divmod(point, width), way)
        for point, bits in enumerate(points)
        for bit, way in ((1, "right"), (2, "down"))
        if bits & bit
    )
    if not figure_strokes(style):
        raise damaged("has a drawing without a stroke")
    return style


def _write_figure(style: str) -> str:
    strokes, lines = figure_strokes(style), style.split("/")
    width, height = max(map(len, lines)), len(lines)
    points = (divmod(point, width) for point in range(width * height))
    bits = [((at, "right") in strokes) + 2 * ((at, "down") in strokes) for at in points]
    return f"/{width}/{height}/" + "".join(
        f"{a + 4 * b:x}" for a, b in zip(bits[::2], bits[1::2], strict=False)
    )


PIPES = Coded(_PIPES, str)
FIGURES = _Figures()
