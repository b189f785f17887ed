from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.connectivity import flood
from ingest.rules.shading import dominoes
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    grid = clues.grid
    shaded = Shading(p, grid, never=clues.texts)
    unshaded = shaded.opposite

    # Shaded cells form dominoes.
    dominoes(p, grid, shaded)

    # Equal letters share an area, and different letters do not.
    letters = {cell: text for cell, text in clues.texts.items() if text != "?"}
    firsts = {letter: cell for cell, letter in reversed(letters.items())}
    areas = {letter: flood(p, grid.neighbours, unshaded, [cell]) for letter, cell in firsts.items()}
    for cell, letter in p.each(letters):
        p.require(areas[letter][cell])

    # Every area has one kind of letter. A `?` is one of the letters shown.
    for cell in grid.cells:
        p.count([shaded[cell], *(area[cell] for area in areas.values())], 1)

    shaded.show()
    return shaded


GENRE = Genre(
    id="dominion",
    names=("Dominion", "ドミニオン"),
    tags=("dominion",),
    summary="Shade dominoes that share no side, to divide the rest into areas. Each area holds letters of "
    "one kind, and all letters of that kind.",
    statements=(
        "Shade some dominoes to divide the grid into unshaded areas.",
        "Shaded dominoes may not share an edge.",
        "Clues cannot be shaded.",
        "Letters cannot be shaded.",
        "Each unshaded area contains exactly one type of clue, and all instances of it.",
        "Equal letters are in the same area.",
        "Different letters are in different areas.",
        "Each area contains at least one clue.",
    ),
    form=Form(Text(r"[A-Z?]|[0-9]{1,2}"), decoration=Decoration.RINGS | Decoration.TINT),
    link=pz.Layout("dominion", pz.Coded(pz.NUM, pz.letter)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        . . . . .
        . C . . B
        A . B . .
        . . . . .
        . . . . .
    """),
)
