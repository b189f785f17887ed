"""What a board on another tiling needs, since its places are wherever they were drawn."""

from math import dist

from ingest.notation.interpret.working import WorkingBoard

_SMALL_TEXT_REACH = 0.4  # cells from the centre


def snap(working: WorkingBoard) -> None:
    grid = working.topology
    for kind in ("text", "shade", "symbol"):
        working.add(
            m.but(at=grid.snap(m.spot)) for m in working.take(kind, lambda m: m.at != grid.snap(m.spot))
        )
    if any(clue.of_region or clue.each > 1 for clue in working.form.texts):
        for mark in working.take("text", lambda mark: mark.style == "small"):
            cell = min(grid.cells, key=lambda cell: dist(cell, mark.spot))
            is_inside = dist(cell, mark.spot) <= _SMALL_TEXT_REACH
            working.add([mark.but(at=cell, style=None, slot="top-left") if is_inside else mark])
