from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.geometry.shapes import Shape, at_origin
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.tiles import connected_sets
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover, Piece
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    by_shape: dict[Shape, set[Cell]] = defaultdict(set)  # the first cell of each place for it
    for region in clues.regions:
        for city in connected_sets(p, grid, region):
            p.make_room(len(city))
            by_shape[at_origin(city)].add(city[0])

    # Each city has a twin beside it.
    twins: dict[Piece, list[Piece]] = {}
    for shape, firsts in by_shape.items():
        p.check_time()
        cities: list[Piece] = [tuple((top + r, left + c) for r, c in shape) for top, left in sorted(firsts)]
        for city in cities:
            shore = {other for cell in city for other in grid.neighbours(cell)}
            if beside := [
                twin for twin in cities if not shore.isdisjoint(twin) and set(city).isdisjoint(twin)
            ]:
                twins[city] = beside
    cover = ExactCover(p, grid, twins)
    used = dict(cover.ways)
    for city, beside in twins.items():
        p.require(-used[city], *(used[twin] for twin in beside))

    # A number counts its region's cities.
    for _, (region, number) in p.each(clues.region_numbers):
        p.count((lit for city, lit in cover.ways if city[0] in region), number)

    cover.show(printed=clues.borders)
    return cover


GENRE = Genre(
    id="sendai-miyagi",
    names=("Sendai-Miyagi", "宮城県仙台市"),
    summary="Divide the printed regions into cities. A number counts its region's cities. Every city "
    "shares an edge with one of the same shape and orientation.",
    statements=(
        "Divide the outlined regions into smaller areas, called cities.",
        "A number counts the cities in its outlined region.",
        "Each city must share an edge with another city of the same shape and orientation.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("sendai", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            2 . . .
            . . . .
            . . . 3
        """,
        regions="""
            a a b b
            c a a a
            c c c c
        """,
    ),
)
