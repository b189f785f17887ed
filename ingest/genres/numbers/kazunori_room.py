from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import add_up, either_side
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    grid = clues.grid
    digits = Digits(p, {cell: one_to(len(region) // 2) for region in clues.regions for cell in region})

    # Each number of a region comes twice, as a domino.
    for region in clues.regions:
        for lits in digits.places(region).values():
            p.count(lits, 2)
        for cell in region:
            beside = digits.places(other for other in grid.neighbours(cell) if other in region)
            for number, lit in digits[cell].items():
                p.require(-lit, *beside[number])

    # No 2x2 has one number only.
    for block in grid.junctions:
        for number in digits[block[0]]:
            p.forbid(*(digits.holds(cell, number) for cell in block))

    # A clue is the sum across its edge.
    for edge, total in p.each(clues.all_numbers):
        add_up(p, digits, either_side(clues, edge), total)

    digits.show()
    return digits


GENRE = Genre(
    id="kazunori-room",
    names=("Kazunori Room", "Kazunori", "かずのりのへや"),
    summary="A region of 2n cells holds 1 to n twice each, the two copies side by side. No 2x2 block "
    "holds one number only. A clue on an edge is the sum of its two cells.",
    statements=(
        "Place a number into each cell so that each region contains the numbers from 1 to N exactly twice, "
        "where N is half the number of cells in the region.",
        "Equal numbers within a region must be orthogonally adjacent.",
        "No 2x2 block may be filled with the same number.",
        "A clue on an edge is the sum of the two adjacent numbers.",
    ),
    form=Form(Borders(), Text(on=Place.EDGE), decoration=Decoration.RINGS),
    link=pz.Layout("kazunori", pz.BORDERS, pz.Coded(pz.NUM, pz.number, pz.inner_edges)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        regions="""
            a a a b
            a a a b
            c c b b
            c c d d
        """,
        at={(0, 1.5): "2", (1.5, 0): "3", (2, 0.5): "3"},
    ),
)
