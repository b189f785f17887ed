"""Boards and answers as ASCII, for failures and for pasting into a referee's file."""

from collections import Counter, defaultdict

from tests.harness.answers import plain_mark
from tests.harness.boards import draw
from tests.harness.clues import PlainBoard
from tests.harness.grids import heading

_SHADES = {"black": "#", "gray": "%", "white": "="}
_CIRCLES = {"white": "o", "black": "*"}
_ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">", "": ""}
_STROKES = {"left": "-", "right": "-", "up": "|", "down": "|", "up-right": "/", "down-left": "/"}


def _token(marks):
    start, parts = "", []
    for mark in sorted(marks):
        arrow = _ARROWS.get(mark.direction, f"/{mark.direction}")
        if mark.kind == "shade":
            start += _SHADES.get(mark.color, "#")
        elif mark.shape == "circle" and mark.color in _CIRCLES and not arrow:
            start += _CIRCLES[mark.color]
        else:
            parts.append((mark.text or f":{mark.shape or mark.kind}") + arrow)
    return start + ",".join(parts)


def _stroke(b, mark):
    if mark.at not in b.ends:
        return "?"
    sign = _STROKES.get(heading(*b.ends[mark.at]), "\\")
    return sign if mark.kind == "border" else {"-": "|", "|": "-", "/": "\\", "\\": "/"}[sign]


def picture(b, answer=()):
    """The board with an answer on it. Strokes that fit no edge are listed below."""
    marks = [*(plain_mark(b, mark) for mark in b.marks), *answer]
    signs, placed = defaultdict(str), defaultdict(list)
    for mark in marks:
        if mark.kind in ("line", "border"):
            signs[mark.at] += _stroke(b, mark)
        elif mark.at:
            placed[mark.at].append(mark)
    for at in b.cells | placed.keys():
        signs[at] += _token(placed[at]) or "."
    ys, xs = (sorted({round(at[axis], 2) for at in signs}) for axis in (0, 1))
    table = {(round(y, 2), round(x, 2)): sign for (y, x), sign in signs.items()}
    widths = {x: max(len(table.get((y, x), "")) for y in ys) for x in xs}
    rows = [" ".join(table.get((y, x), "").center(widths[x]) for x in xs).rstrip() for y in ys]
    return "\n".join(f"    {row}" for row in rows + [f"{m.kind} {m.points}" for m in marks if not m.at])


def source(board):
    """The call of `draw` that gives this board."""
    if board.cells:
        return f"a {board.grid} board of {len(board.cells)} cells, with params {board.params}"
    b, placed = PlainBoard.of(board), defaultdict(list)
    for mark in board.marks:
        if mark.kind in ("text", "shade", "symbol") and _spellable(b, mark):
            placed[mark.at].append(plain_mark(b, mark))
    tokens = {at: _token(marks) for at, marks in placed.items()}

    def table(sign):
        return ";".join(" ".join(sign((r, c)) for c in range(b.width)) for r in range(b.height))

    cells = table(lambda cell: tokens.pop(cell, ".") if cell in b.cells else "_")
    parts = {}
    if len(b.regions) > 1 and b.borders:
        parts["regions"] = table(lambda x: chr(97 + b.regions.index(b.region[x])) if x in b.cells else ".")
    for side in dict.fromkeys(clue.side for clue in b.outside):
        parts[side] = " ".join(
            _stack(b, tokens, side, i) for i in range(b.width if side in "top bottom" else b.height)
        )
    tokens |= dict.fromkeys(sorted(b.borders - {m.at for m in draw(cells, **parts).of_kind("border")}), "|")
    parts |= ({"at": tokens} if tokens else {}) | board.params
    words = [repr(cells), *(f"{name}={value!r}" for name, value in parts.items())]
    if rest := Counter(board.marks) - Counter(draw(cells, **parts).marks):
        fields = (mark.model_dump(exclude_none=True) for mark in rest.elements())
        calls = (
            "mark(" + ", ".join(f"{name}={value!r}" for name, value in each.items()) + ")" for each in fields
        )
        words.append(f"marks=[{', '.join(calls)}]")
    return f"draw({', '.join(words)})".replace("'", '"')


def _spellable(b, mark):
    return draw(_token([plain_mark(b, mark)])).marks == (mark.but(at=(0, 0)),)


def _stack(b, tokens, side, line):
    across, first = side in ("left", "right"), side in ("left", "top")
    stack = sorted(
        at for at in tokens if b.is_outside(at) and at[not across] == line and (at[across] < 0) == first
    )
    return ",".join(map(tokens.pop, stack)) or "."
