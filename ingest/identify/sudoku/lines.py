"""Thermometers, arrows and coloured lines."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from math import dist

from ingest.geometry import Place, Point, between
from ingest.identify.sudoku.claiming import Claiming, by_color, on_lattice
from ingest.identify.sudoku.strokes import (
    Join,
    Run,
    cut_at,
    distinct,
    from_roots,
    joined,
    run_of,
    with_branches,
)
from ingest.identify.sudoku.terms import constraints
from ingest.identify.sudoku.wording import line_meaning, look_of
from ingest.model.board import Mark
from ingest.model.looks import LINE_LOOKS, LineStyle

_PLAIN = (None, "thin", "band", "thermometer-without-bulb")
_ARROWS = ("arrow", "arrow-without-ring")
_STUB = 0.3  # cells
_ENDS = ("circle", "diamond", "square")


def claim_lines(board: Claiming, join: Join) -> None:
    _arrows(board)
    _thermometers(board)
    _colored_lines(board, join)
    for path in [mark for mark in board.of_kind("path") if mark.meaning in LINE_LOOKS]:
        board.swap([path], [path.but(color=None)])
        points, look = path.points or (path.spot,), LINE_LOOKS[path.meaning or ""]
        spots = look.end_points(path)
        if path.meaning == "zipperline":
            spots = [between(points[len(points) // 2], points[(len(points) - 1) // 2])]
        if not (look.fill == "white" and look.shape == "circle" and "counting-circles" in board.stated):
            shown = (m for m in board.drawn("symbol") if on_lattice(m.spot) in spots and _ends_in(look, m))
            board.remove(m for m in shown if not _has_own_rule(board, m, look))


def _ends_in(look: LineStyle | None, symbol: Mark) -> bool:
    """A diamond may be drawn as a square, but a ring there is another rule's."""
    return symbol.shape in _ENDS and not (look and look.shape == "diamond" and symbol.shape == "circle")


def _has_own_rule(board: Claiming, symbol: Mark, look: LineStyle) -> bool:
    is_dot = board.is_on(symbol, Place.EDGE) and symbol.color in ("white", "black")
    is_parity = (
        symbol.color == "gray" != look.fill and symbol.shape != "diamond" and "odd-even" in board.stated
    )
    return is_dot or is_parity


def _strokes(board: Claiming) -> dict[tuple[str | None, str | None], list[Mark]]:
    """By colour and weight."""
    groups: dict[tuple[str | None, str | None], list[Mark]] = defaultdict(list)
    for mark in (*board.drawn("path", lambda mark: mark.style in _PLAIN), *board.drawn("line")):
        if len(run_of(mark, board.grid)) > 1:
            groups[mark.color, "thin" if mark.style == "thin" else None].append(mark)
    return groups


def _runs(board: Claiming, marks: Iterable[Mark]) -> list[Run]:
    return distinct(run_of(mark, board.grid) for mark in marks)


def _in_cells(board: Claiming, wanted: Callable[[Mark], object]) -> dict[Point, Mark]:
    return {on_lattice(m.spot): m for m in board.drawn("symbol", wanted) if board.is_on(m, Place.CELL)}


def _join_heads(board: Claiming) -> None:
    """A shaft may be a line that stops short, with a stub of an arrow for its head."""
    for head in board.drawn("path", lambda m: m.style == "arrow" and len(run_of(m, board.grid)) == 1):
        for shaft in [m for m in board.drawn("path") if m.style in _PLAIN and m.color == head.color]:
            points = shaft.points or ()
            if dist(points[-1], head.spot) < _STUB and len(run_of(shaft, board.grid)) > 1:
                board.swap([head, shaft], [shaft.but(style="arrow")])
                break


def _arrows(board: Claiming) -> None:
    _join_heads(board)
    arrows = board.drawn("path", lambda m: m.style in _ARROWS and len(run_of(m, board.grid)) > 1)
    if not (arrows and board.rules_among("arrow")):
        return
    rings = _in_cells(board, lambda mark: mark.shape == "circle" and mark.color == "white")
    pills = board.drawn("symbol", lambda mark: mark.shape == "pill")
    roots = {*rings, *(cell for pill in pills for cell in pill.cells or ())}
    ways = [run for run in _runs(board, arrows) if run[0] in roots]
    stems = [m for ms in _strokes(board).values() for m in ms if m.color in {arrow.color for arrow in arrows}]
    for arrow in arrows:
        run = run_of(arrow, board.grid)
        # A branch starts on another arrow, and a long shaft may be a line with only its last step an arrow.
        leading = {id(m): r for m in stems if (r := run_of(m, board.grid))[0] in roots and run[0] in r}
        if run[0] not in roots and (
            stem := next((r for r in (*leading.values(), *ways) if run[0] in r), None)
        ):
            run = stem[: len(stem) - 1 - stem[::-1].index(run[0])] + run
            board.remove(m for m in stems if leading.get(id(m)) is stem)
        if run[0] in roots or arrow.style == "arrow":
            board.swap([arrow], [Mark(kind="path", points=tuple(run), style="arrow")])
    shafts = [list(mark.points or ()) for mark in board.of_kind("path") if mark.style == "arrow"]
    board.remove(m for m in stems if m in board.marks and run_of(m, board.grid) in shafts)  # drawn twice
    # On a page, the barbs of a broad head may have been read as strokes of their own.
    tips = {(mark.points or ())[-1] for mark in board.of_kind("path") if mark.style == "arrow"}
    board.remove(
        board.drawn(
            "path", lambda m: not m.style and m.spot in tips and dist(m.spot, (m.points or ())[-1]) == 0.5
        )
    )
    starts = {mark.spot for mark in board.of_kind("path") if mark.style == "arrow"}
    board.swap(pills, (Mark(kind="cage", cells=pill.cells, meaning="arrow") for pill in pills))
    if "counting-circles" not in board.stated:
        board.remove(
            board.drawn(
                "symbol",
                lambda m: m.color == "white" and m.shape == "circle" and on_lattice(m.spot) in starts,
            )
        )


def _thermometers(board: Claiming) -> None:
    kinds: list[str] = [name for name in ("thermo", "slowthermometer") if name in board.stated]
    others = [name for name in board.stated if name not in kinds and look_of(name)]
    groups = _strokes(board)
    spoken_for = set().union(*by_color(others, board.stated, {color for color, _ in groups}).values())
    for (color, weight), marks in groups.items():
        bulbs = _in_cells(board, partial(_is_bulb, color))
        if weight or not bulbs or (color in spoken_for and not (kinds and color == "gray")):
            continue
        runs = _runs(board, marks)
        runs = joined(runs, bulbs) if all(len(run) == 2 for run in runs) else runs
        ways, left = from_roots(runs, bulbs, midway=not others)
        if ways and (kinds := board.rules_among("thermo", "slowthermometer")):
            board.remove(
                m
                for m in marks
                if (run := run_of(m, board.grid)) and not any(set(run) <= set(r) for r in left)
            )
            board.remove(bulbs[cell] for cell in {way[0] for way in ways})
            board.add(Mark(kind="path", points=tuple(way), style="thermometer", color=color) for way in ways)
    drawn = board.drawn(
        "path", lambda mark: mark.style == "thermometer" and len(run_of(mark, board.grid)) > 1
    )
    if not drawn or not (kinds := board.rules_among("thermo", "slowthermometer")):
        return
    slow = by_color(kinds, board.stated, {mark.color for mark in drawn}).get("slowthermometer")
    is_said = "slowthermometer" in kinds and not slow and not board.has_marks("slowthermometer")
    for mark in drawn:
        points = tuple(run_of(mark, board.grid))
        is_slow = is_said or mark.color in (slow or ())
        look = {"meaning": "slowthermometer"} if is_slow else {"style": "thermometer"}
        board.swap([mark], [Mark(kind="path", points=points).but(**look)])
    if is_said:
        board.stated.pop("thermo", None)


def _is_bulb(color: str | None, mark: Mark) -> bool:
    return mark.shape == "circle" and mark.color == (color or "gray")


def _colored_lines(board: Claiming, join: Join) -> None:
    groups = _strokes(board)
    ends = _in_cells(board, lambda mark: mark.shape in _ENDS)
    runs = {key: _runs(board, marks) for key, marks in groups.items()}
    for name, colors in _meanings(board, runs, ends).items():
        meaning = line_meaning(name)
        for key in (key for key in groups if key[0] in colors):
            lines = _lines(name, runs[key], ends, join)
            if lines:
                board.swap(
                    groups[key], (Mark(kind="path", points=tuple(run), meaning=meaning) for run in lines)
                )


def _lines(name: str, runs: Sequence[Run], ends: Collection[Point], join: Join) -> list[Run]:
    """There are none if the runs lack the symbols that such lines end in."""
    look = look_of(name)
    if look and look.ends == (0,):
        ways, left = from_roots(joined(runs, ends), ends, midway=False)
        return [] if left else ways
    if look and look.shape:
        lines = list(cut_at(joined(runs, ends), ends))
        if not all(line[0] in ends and line[-1] in ends for line in lines):
            return []
    else:
        lines = list(runs) if join is Join.NOTHING else joined(runs)
        if join is not Join.NOTHING and name in ("renban", "nabner", "region-sum-line"):
            lines = with_branches(lines, crossing=join is Join.CROSSINGS)
    return [min(line, line[::-1]) for line in lines]


def _meanings(
    board: Claiming, runs: Mapping[tuple[str | None, str | None], list[Run]], ends: Collection[Point]
) -> dict[str, list[str | None]]:
    """For each rule, the colours of its lines."""
    present = list(dict.fromkeys(color for color, _ in runs))
    names = [name for name in board.stated if look_of(name) and name != "slowthermometer"]
    taken = by_color(names, board.stated, present)

    def free() -> list[str | None]:
        return [color for color in present if not any(color in colors for colors in taken.values())]

    def suits(name: str, color: str | None) -> bool:
        return any(_lines(name, runs[key], ends, Join.ENDS) for key in runs if key[0] == color)

    taken |= {name: present for name in names if board.stated[name].every_line}
    waiting = [name for name in names if not taken[name] and not board.has_marks(name)]
    for name in [name for name in waiting if (look := look_of(name)) and look.shape]:
        taken[name] = [color for color in free() if suits(name, color)]
        waiting.remove(name)
    spare = free()
    for name in waiting:
        usual: list[str | None] = [c for c in spare if (look := look_of(name)) and c == look.color]
        taken[name] = spare if len(waiting) == 1 or len(spare) == 1 else usual
        if taken[name] and (len(waiting) > 1 or len(spare) > 1 or board.stated[name].colors):
            board.guess(name)
    for color in free() if board.may_guess else ():
        habits = [
            name
            for name in constraints()
            if (look := look_of(name))
            and look.color == (color or "gray")
            and look.fill == "white"
            and suits(name, color)
        ]
        ranks = list(LINE_LOOKS.values())
        for name in sorted(
            habits, key=lambda n: (not (look := look_of(n)) or not look.shape, look and ranks.index(look))
        )[:1]:
            taken.setdefault(board.guess(name), []).append(color)
    return taken
