from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.solver.clues import Clues
from ingest.solver.digits import one_to
from ingest.solver.moves import Walks
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Walks:
    grid, numbers = clues.grid, clues.givens
    walks = Walks(p, grid, clues.texts, lambda a, b: grid.edge(a, b) not in clues.borders)
    loads = {cell: [numbers[cell]] if cell in numbers else one_to(len(clues.texts)) for cell in clues.texts}
    ends = walks.deliver(loads)

    # The numbers end in chains that begin with 1.
    for cell in grid.cells:
        beside = [ends[other] for other in grid.neighbours(cell)]
        for number, lit in ends[cell].items():
            p.count((other[number + 1] for other in beside if number + 1 in other), 0, 1, when=[lit])
            p.count((other[number] for other in beside if number in other), 0, when=[lit])
            if number > 1:
                p.count((other[number - 1] for other in beside if number - 1 in other), 1, when=[lit])

    # No two chains touch: a group has a single 1.
    heads = {cell: values[1] for cell, values in ends.items() if 1 in values}
    for start in (start for start, values in loads.items() if 1 in values):
        track = walks.onward({start: p.true})
        own = {cell: p.all_of((lit, heads[cell])) for cell, lit in track.items()}
        group = flood(p, grid.neighbours, walks.final, own)
        for cell, head in heads.items():
            p.forbid(group[cell], head, -track.get(cell, p.false))

    walks.show()
    return walks


GENRE = Genre(
    id="army-ants",
    names=("Army Ants", "ぐんたいあり"),
    summary="Move numbers along paths that share no cell and cross no bold edge, so that every group of "
    "numbers is a chain from 1 up, each beside the next.",
    statements=(
        "Move some numbers so that each orthogonally connected group forms a sequence of consecutive "
        "numbers, starting with 1.",
        "Each number in the sequence must be orthogonally adjacent to the next.",
        "A number may move vertically and horizontally any number of times, but may not pass through bold "
        "borders.",
        "Each cell may be used at most once: as a number's starting point, part of a path, or a number's "
        "final destination.",
        "The paths of the numbers may not cross each other, other numbers, or the starting points of other "
        "numbers.",
        "Paths may not cross or overlap.",
    ),
    form=Form(Borders(regions=False), Text(r"[1-9][0-9]?|\?")),
    link=pz.Layout("armyants", pz.BORDERS, pz.NUMBERS),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            . . . 2
            3 2 1 .
            . . . .
            . . 1 3
        """,
        at={
            (0, 0.5): "|",
            (0, 1.5): "|",
            (1, 2.5): "|",
            (1.5, 2): "|",
            (2, 2.5): "|",
            (2.5, 0): "|",
            (2.5, 2): "|",
            (2.5, 3): "|",
            (3, 2.5): "|",
        },
    ),
)
