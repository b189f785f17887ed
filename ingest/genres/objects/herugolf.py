from collections.abc import Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves, Track
from ingest.solver.program import Program


def _rounds(p: Program, clues: Clues, track: Track, length: int) -> Iterator[Track]:
    """Every way to go on to a hole, with a next shot of this length."""
    p.check_time()
    for ray in clues.squares.rays(track[-1]) if length else ():
        shot = ray[:length]
        if len(shot) < length or shot[-1] in clues.shades:
            continue
        if any(cell in track for cell in shot) or any(cell in clues.texts for cell in shot[:-1]):
            continue
        if shot[-1] not in clues.texts:
            yield from _rounds(p, clues, (*track, *shot), length - 1)
        elif clues.texts[shot[-1]] == "H":
            p.make_room(len(track))
            yield (*track, *shot)


def rules(p: Program, clues: Clues) -> Moves:
    grid, numbers = clues.squares, clues.givens
    holes = [cell for cell, text in clues.texts.items() if text == "H"]

    # Each ball is played to a hole.
    tracks: dict[Cell, list[Track]] = {ball: [] for ball in clues.texts if ball not in holes}
    for ball, rounds in tracks.items():
        for length in [numbers[ball]] if ball in numbers else range(max(grid.rows, grid.cols)):
            rounds += _rounds(p, clues, (ball,), length)
    moves = Moves(p, grid, tracks)

    # Every hole is used.
    for hole in holes:
        p.require(moves.final[hole])

    moves.show()
    return moves


GENRE = Genre(
    id="herugolf",
    names=("Herugolf", "ヘルゴルフ", "Hell Golf"),
    summary="Hit each ball into a hole H of its own. Its first shot is as long as its number, and each "
    "further one a cell shorter. Tracks share no cell, pass over no ball or hole, and never land "
    "in water.",
    statements=(
        "Move the circles horizontally or vertically, at least once each, so that each circle ends on an H "
        "(hole).",
        "Each hole gets exactly one ball.",
        "A ball can go in an H with moves still available, as long as it lands at the end of a full move.",
        "The first move of a circle is a straight line of the number of cells that its number gives.",
        "Each successive move is one cell shorter than the previous.",
        "The paths of the circles may not cross themselves, each other, other circles, or the starting "
        "points of other circles.",
        "Paths may not pass over an H without stopping on it.",
        "A circle may not stop on a cell with water, but can pass over it.",
        "Move each ball into a hole by one or more straight moves.",
        "A ball may not stop in a pond.",
    ),
    form=Form(Shades(("blue",)), Text(r"[0-9]{1,2}|[H?]"), decoration=Decoration.RINGS),
    link=pz.Layout("herugolf", pz.Coded(pz.BITS, "~"), pz.spelled({"h": "H"}, skip="i", numbers=pz.number)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        H . . H ~
        . 2 . . 3
        2 ~ . . .
        . . H . .
        . ~ . . .
    """),
)
