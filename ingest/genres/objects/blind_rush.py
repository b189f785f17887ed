from collections.abc import Collection
from itertools import pairwise

from ingest.genres._genre import Genre
from ingest.geometry import Point, between, edge_ends
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.slides import CIRCLES_SLIDE, slide
from ingest.solver.clues import Clues
from ingest.solver.moves import Moves, Track
from ingest.solver.program import Program


def _walls(edges: Collection[Point]) -> list[set[Point]]:
    """The edges in groups that meet at their ends."""
    walls: list[set[Point]] = []
    for edge in sorted(edges):
        ends = set(edge_ends(edge))
        met = [wall for wall in walls if any(ends.intersection(edge_ends(other)) for other in wall)]
        walls = [wall for wall in walls if wall not in met] + [{edge}.union(*met)]
    return walls


def rules(p: Program, clues: Clues) -> Moves:
    grid = clues.squares
    moves = slide(p, grid, clues.texts)

    def broken(track: Track) -> set[Point]:
        return clues.borders.intersection(between(a, b) for a, b in pairwise(track))

    def hits_a_wall(track: Track) -> bool:
        (row, col), (r, c) = track[-2:]
        beyond = 2 * r - row, 2 * c - col
        return beyond not in grid or between((r, c), beyond) in clues.borders

    # Every circle moves, and stops against a wall.
    for start in clues.texts:
        moves.only(start, lambda track: len(track) > 1 and hits_a_wall(track))

    # A number counts the walls that it breaks.
    for start, number in p.each(clues.numbers):
        p.require(*(taken for track, taken in moves.tracks[start].items() if len(broken(track)) == number))

    # Each connected wall is broken once.
    breaks = [(taken, broken(track)) for tracks in moves.tracks.values() for track, taken in tracks.items()]
    for wall in _walls(clues.borders):
        p.total(((taken, len(edges & wall)) for taken, edges in breaks if edges & wall), 1)

    moves.show()
    return moves


GENRE = Genre(
    id="blind-rush",
    names=("Blind Rush", "猪突猛進"),
    summary="Slide every circle in a straight line until it stops against a wall or the outline, on "
    "tracks that share no cell. A number counts the walls that its circle breaks through. Each "
    "connected wall is broken exactly once.",
    statements=(
        "Move every circle so that it stops against a wall or the edge of the grid.",
        "A number gives the count of walls that its circle passes through.",
        "Each connected group of walls is passed through exactly once.",
        *CIRCLES_SLIDE,
    ),
    form=Form(Borders(regions=False), Text(), decoration=Decoration.RINGED),
    link=pz.Layout("blindrush", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . .
            1 . . .
            0 . . .
            . 0 1 .
        """,
        at={(0.5, 0): "|", (0.5, 2): "|", (1, 2.5): "|", (1.5, 2): "|"},
    ),
)
