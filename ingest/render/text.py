"""A board as lines of text. Cells, edges and vertices each have a field of characters."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from math import ceil, floor

from rich.cells import cell_len

from ingest.geometry import STEPS, STRAIGHT, Point, touching
from ingest.model import ink
from ingest.model.board import Board, Mark
from ingest.model.limits import MAX_SIDE
from ingest.render.ruling import outline
from ingest.render.words import ARROWS, legible, mark_name, param_text, position

# By the arms that meet: up 1, down 2, left 4, right 8.
_HEAVY = "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
_LIGHT = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_SHADES = {"black": "█", "white": "'"}
_OTHER_SHADE, _ANSWER_SHADE = "░", "▒"
_SYMBOLS = {
    "circle": "○●", "square": "□■", "diamond": "◇◆", "triangle": "△▲", "star": "★★", "cross": "××",
    "sun": "☼☼", "moon": "☾☾", "tree": "♣♣", "tent": "▲▲", "wave": "≈≈", "dot": "••",
    "ship-single": "●●", "ship-middle": "■■", "ship": "◇◇", "pentagon": "⬠⬟", "plus": "++", "pillow": "▫▫",
    "fish": "∝∝", "sheep": "ss", "wolf": "ww", "battenburg": "▚▚",
}  # fmt: skip
_SIGNS = {"up": "^", "down": "v", "left": "<", "right": ">"}
_DIAGONALS = {"up-left": "╲", "up-right": "╱"}
_STROKES = {
    **{ink.DIAGONALS[way]: character for way, character in _DIAGONALS.items()},
    ink.GATES["up"]: "┊",
    ink.GATES["right"]: "┈",
}
_ARM_BITS = {ink.arm(way): 1 << index for index, way in enumerate(STRAIGHT)}
_POINTING = {
    "arrow": ARROWS,
    "triangle": {"up-left": "◤", "up-right": "◥", "down-left": "◣", "down-right": "◢"},
    "ship-end": {"up": "▲", "down": "▼", "left": "◀", "right": "▶"},
    "pencil-tip": {"up": "△", "down": "▽", "left": "◁", "right": "▷"},
    "inequality": _SIGNS,
    "chevron": _SIGNS,
    "bar": {"up": "┃", "right": "━"},
    "diagonal": _DIAGONALS,
    "circle": {"up": "⦶", "right": "⊖", "up-right": "⊘", "up-left": "⦸"},
}
_WIDEST_CELL = 7

# For a terminal that has none of these characters.
_STAND_INS = {
    "+": "╹╻╸┛┓┫╺┗┏┣┻┳╋", "|": "┃⦶", "-": "━⊖", "*": "╵╷│╴┘┐┤╶└┌├─┴┬┼★", "=": "═", "H": "║■", "#": "█",
    "%": "░", "X": "▒", "o": "○□◇", "@": "●◆", "A": "△▲", "x": "×", "S": "☼", "M": "☾", "T": "♣", "~": "≈",
    ".": "·•", "^": "↑", "v": "↓▼▽", "<": "←◀◁", ">": "→▶▷", "/": "↗↙⊘╱", "\\": "↖↘⦸╲",
    "F": "◤", "7": "◥", "L": "◣", "J": "◢", "P": "⬠⬟", "g": "◍",
    "p": "▫", "f": "∝", "B": "▚", ":": "┊", "_": "┈",
}  # fmt: skip
ASCII = str.maketrans({letter: plain for plain, letters in _STAND_INS.items() for letter in letters})


def board_lines(board: Board, answer: Sequence[Mark] = ()) -> list[str]:
    """The grid, then a line for each param and for each mark that characters can't show."""
    if (drawn := {mark for mark in answer if mark.kind == "border"}) and drawn < set(board.marks):
        # The answer picks some of the printed borders, and characters have only one weight.
        board = board.but(marks=[mark for mark in board.marks if mark.kind != "border"])
    marks = [*_strokes_as_texts(board.marks), *_strokes_as_texts(answer)]
    tokens: dict[Point, list[str]] = defaultdict(list)
    unshown = []
    for mark in marks:
        if not _has_field(mark, board):
            unshown.append(mark)
        elif mark.kind not in ("shade", "border", "line"):
            tokens[mark.spot].append(_token(mark))
    shades = {m.spot: _SHADES.get(m.color or "black", _OTHER_SHADE) for m in board.of_kind("shade")}
    shades |= {mark.spot: _ANSWER_SHADE for mark in answer if mark.kind == "shade"}
    words = {at: _joined(parts) for at, parts in tokens.items()}
    if board.cells:
        lines = _scattered({tile.at: words.get(tile.at) or shades.get(tile.at, "·") for tile in board.cells})
    else:
        lines = _TextGrid(board, [mark for mark in marks if _has_field(mark, board)], words, shades).lines()
    notes = [f"{name}: {param_text(value)}" for name, value in sorted(board.params.items())]
    return [*lines, *map(legible, (*notes, *map(_listed, unshown)))]


def _strokes_as_texts(marks: Sequence[Mark]) -> Iterator[Mark]:
    """A stroke within one cell has a character of its own, and so has a cell's piece of pipe."""
    arms: dict[Point, int] = defaultdict(int)
    for mark in marks:
        at, drawn = ink.ink_of(mark)
        if drawn in _STROKES:
            yield Mark(kind="text", at=at, text=_STROKES[drawn])
        elif drawn in _ARM_BITS:
            arms[at] |= _ARM_BITS[drawn]
        else:
            yield mark
    yield from (Mark(kind="text", at=cell, text=_LIGHT[bits]) for cell, bits in arms.items())


def _has_field(mark: Mark, board: Board) -> bool:
    if mark.at is None or not (mark.kind in ("shade", "border", "line") or _token(mark)):
        return False
    if board.cells:
        return mark.kind not in ("border", "line") and any(tile.at == mark.at for tile in board.cells)
    row, col = mark.at
    if row * 2 % 1 or col * 2 % 1 or max(abs(row), abs(col)) > 2 * MAX_SIDE:
        return False
    halves = bool(row % 1) + bool(col % 1)
    if mark.kind in ("border", "line"):
        return halves == 1
    return not halves if mark.kind == "shade" else cell_len(_token(mark)) <= _WIDEST_CELL


def _token(mark: Mark) -> str:
    if mark.kind == "text":
        return legible(mark_name(mark))
    if mark.kind != "symbol":
        return "?!" if mark.kind == "unknown" else ""
    pointing = _POINTING.get(mark.shape or "", {}).get(mark.direction or "")
    if mark.shape == "circle" and mark.color == "gray":
        return "◍"
    return pointing or _SYMBOLS.get(mark.shape or "", ("", ""))[mark.color == "black"]


def _joined(tokens: Sequence[str]) -> str:
    text = tokens[0]
    for token in tokens[1:]:
        text += "," * (text[-1].isalnum() and token[0].isalnum()) + token
    return text


def _listed(mark: Mark) -> str:
    return f"{mark_name(mark)}: {' '.join(map(position, mark.points or mark.cells or [mark.spot]))}"


def _centred(text: str, width: int, left: str = " ", right: str = " ") -> str:
    spare = width - cell_len(text)
    return left * (spare // 2) + text + right * (spare - spare // 2)


def _scattered(words: dict[Point, str]) -> list[str]:
    """Another tiling: each cell's content near where it is drawn."""
    top, left = map(min, zip(*words, strict=True))
    rows: dict[int, list[tuple[float, str]]] = defaultdict(list)
    for (y, x), word in words.items():
        rows[round((y - top) * 2.3)].append((min(x - left, 2 * MAX_SIDE), word))
    lines = []
    for _, row in sorted(rows.items()):
        line = ""
        for x, word in sorted(row):
            line += " " * max(round(x * 4) - cell_len(line), bool(line)) + word
        lines.append(line)
    return lines


class _TextGrid:
    def __init__(
        self, board: Board, marks: Sequence[Mark], words: dict[Point, str], shades: dict[Point, str]
    ) -> None:
        self._grid, self._words, self._shades = board.geometry(), words, shades
        self._lines = Counter(mark.spot for mark in marks if mark.kind == "line")
        self._borders = {mark.spot for mark in marks if mark.kind == "border" and not mark.style}
        self._thin = {mark.spot for mark in marks if mark.kind == "border" and mark.style}
        # A loop that runs along the outline would be lost in it.
        if self._borders.isdisjoint(frame := outline(self._grid)):
            self._borders |= frame
        self._places = [
            (-0.5, -0.5),
            (self._grid.rows - 0.5, self._grid.cols - 0.5),
            *(m.spot for m in marks),
        ]
        self._widths = [3, 1]  # of cells, and of the fields between them
        for at, word in words.items():
            between = bool(at[1] % 1)
            self._widths[between] = max(self._widths[between], (cell_len(word) + (at in shades)) | 1)

    def lines(self) -> list[str]:
        rows, cols = (list(_halves(axis)) for axis in zip(*self._places, strict=True))
        lines = ((row, "".join(self._field((row, col)) for col in cols).rstrip()) for row in rows)
        return [line for row, line in lines if line or not row % 1]

    def _field(self, at: Point) -> str:
        row, col = at
        width, word = self._widths[bool(col % 1)], self._words.get(at)
        if row % 1 and col % 1:
            arms = _arms(at, self._borders)
            on_grid = any(cell in self._grid for cell in touching(at))
            return _junction(word or (_HEAVY[arms] if arms or on_grid else " "), arms, "━", width)
        if not (row % 1 or col % 1):
            if shade := self._shades.get(at):
                return _centred(word or "", width, shade, shade)
            arms = _arms(at, self._lines)
            bridge = "═" if self._lines[row, col - 0.5] > 1 and not word else "─"
            plain = {12: bridge, 3: "║" if self._lines[row - 0.5, col] > 1 else "│"}.get(arms, _LIGHT[arms])
            return _junction(word or plain, 0 if word and word[-1].isalnum() else arms, bridge, width)
        crossing = ("│║" if row % 1 else "─═")[self._lines[at] > 1] if self._lines[at] else ""
        if row % 1:
            fill = "━" if at in self._borders else "┈" if at in self._thin else " "
            return _centred(word or crossing, width, fill, fill)
        fill = crossing or " "
        edge = "┃" if at in self._borders else "┊" if at in self._thin else ""
        return _centred(word or crossing or edge, width, fill, fill)


def _arms(at: Point, strokes: Container[Point]) -> int:
    """Which of the four edges round a vertex or a cell have a stroke."""
    edges = ((at[0] + STEPS[way][0] / 2, at[1] + STEPS[way][1] / 2) for way in STRAIGHT)
    return sum(1 << index for index, edge in enumerate(edges) if edge in strokes)


def _junction(centre: str, arms: int, stroke: str, width: int) -> str:
    return _centred(centre, width, stroke if arms & 4 else " ", stroke if arms & 8 else " ")


def _halves(axis: Sequence[float]) -> Iterator[float]:
    return (half / 2 for half in range(floor(2 * min(axis)), ceil(2 * max(axis)) + 1))
