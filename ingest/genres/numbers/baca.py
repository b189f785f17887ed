from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.letters import listed_letters
from ingest.rules.numbering import filled
from ingest.rules.sightlines import first_seen_is, runs_as_stacked
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, letters = clues.squares, listed_letters(clues)
    placed = Digits(p, {cell: clues.texts.get(cell, letters) for cell in grid.cells}, blank=True)
    shaded = Shading(p, grid, where={cell: -lit for cell, lit in filled(p, placed).items()})
    for line in grid.lines():
        placed.each_once(line, letters)

    for at, (line, texts) in p.each(clues.outside):
        for letter in filter(str.isalpha, texts):
            first_seen_is(p, placed, line, letter)
        if lengths := list(filter(str.isdecimal, texts)):
            runs_as_stacked(p, at, [shaded[cell] for cell in line], lengths)

    for letter in letters:
        added = {cell: placed[cell][letter] for cell in grid.cells if cell not in clues.texts}
        p.show_each(added, kind="text", text=letter)
    shaded.show()
    return ()


GENRE = Genre(
    id="baca",
    names=("BACA",),
    summary="Every row and column holds each of the given letters once, and its other cells are shaded. A "
    "printed letter stays or is shaded. Outside, a letter is the first one seen, and numbers are "
    "the runs of shaded cells in order.",
    statements=(
        "Either shade each cell or add a single letter to it, so that each row and column contains each of "
        "the given letters exactly once, and the rest are shaded cells.",
        "A cell that is already marked with a letter may be shaded or remain unchanged.",
        "The clues outside the grid include both letters and numbers.",
        "A letter outside the grid is the first letter seen from that direction.",
        "The numbers outside the grid give the sizes of the groups of consecutive shaded cells in their "
        "row or column, in order, as in Nonogram.",
        "There is at least one unshaded cell between groups.",
        "Either shade each cell or add a letter A, B or C to it, so that each row and column contains "
        "exactly one A, one B and one C, and the rest are shaded cells.",
        "The number clues operate as in Nonogram.",
    ),
    form=Form(
        Text("[A-H]"),
        Text(r"[A-H]|[0-9]{1,2}", on=Place.OUTSIDE, stacked=True),
        params=("letters",),
    ),
    rules=rules,
    answer=("text", "shade"),
    holes=False,
    example=lambda: sketch(
        """
            . A B B
            . . . .
            A . . .
            . . . .
        """,
        top=". 1,1 . A",
        left=". . . 1,1",
        letters="AB",
    ),
)
