from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.model.errors import Invalid, Unsupported
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import equals_apart
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    grid = clues.squares
    poles = Digits(p, dict.fromkeys(grid.cells, "+-"), blank=True)
    poles.give(clues.texts)
    equals_apart(poles, grid.neighbours)

    # A domino has both poles or neither.
    for region in clues.regions:
        if len(region) > 2:
            raise Invalid(f"The region at {list(region[0])} is no domino.")
        p.same(poles[region[0]]["+"], poles[region[-1]]["-"])
        p.same(poles[region[0]]["-"], poles[region[-1]]["+"])

    # The numbers count each pole.
    for at, number in p.each(clues.all_numbers):
        if min(at) >= 0:
            raise Unsupported("It is clear which pole a number counts only above the grid and on its left.")
        line = grid.row(int(at[0])) if at[0] >= 0 else grid.col(int(at[1]))
        p.count((poles[cell]["-" if min(at) == -1 else "+"] for cell in line), number)

    poles.show()
    return poles


GENRE = Genre(
    id="magnets",
    names=("Magnets", "Magnetplatten", "マグネット", "Magnete", "Magneten", "Magnety"),
    tags=("magnets",),
    summary="Each domino is blank, or holds one + and one -. Equal signs never share a side. The outer "
    "numbers count the + of a row or column, and the inner ones the -.",
    statements=(
        "Place pluses and minuses into some cells.",
        "Each outlined domino or plate is either empty or a magnet, with one positive and one negative pole.",
        "Two equal symbols or poles may not be orthogonally adjacent.",
        "The numbers outside the grid count the indicated symbol in their row or column.",
        "A domino has no pluses and no minuses, or one plus and one minus.",
    ),
    form=Form(
        Borders(),
        Text(r"[-+]"),
        Text(on=Place.OUTSIDE, depth=2),
        decoration=Decoration.CORNER_LABELS | Decoration.TINT,
        black_holes=True,
    ),
    link=pz.Layout(
        "magnets",
        pz.Coded(pz.NUM, pz.number, pz.stacks_of(2)),
        pz.BORDERS,
        pz.IfAny(pz.Coded(pz.THREE, {1: "'+'", 2: "'-'"}), pz.IfAny(pz.HOLES)),
    ),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        regions="""
            a a b c
            d e b c
            d e f f
            g g h h
        """,
        top=". . . 2",
        at={(-2, 0): "0", (0, -2): "1", (1, -2): "2", (3, -2): "2"},
    ),
)
