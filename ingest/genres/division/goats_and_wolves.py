from ingest.genres._genre import Genre
from ingest.geometry import Place, sides
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.cuts import straight_cuts
from ingest.solver.clues import Clues
from ingest.solver.division import Division
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Division:
    grid = clues.squares
    division = straight_cuts(p, clues, at_a_dot=(0, 2))

    # Every fence leads to the outline.
    fence = {grid.edge(*pair): -joined for pair, joined in division.joined.items()}
    leads_out = {edge: p.atom() for edge in fence}
    for edge, lit in fence.items():
        for end in grid.ends(edge):
            straight_on = 2 * end[0] - edge[0], 2 * end[1] - edge[1]
            for onward in sides(end) if end in clues.symbols else [straight_on]:
                p.rule(leads_out[edge], lit, leads_out.get(onward, p.true))
        p.forbid(lit, -leads_out[edge])

    division.show()
    return division


GENRE = Genre(
    id="goats-and-wolves",
    names=("Goats and Wolves", "Yagit", "ヤギとオオカミ"),
    summary="Draw fences from outline to outline. They turn only at dots, and cross only elsewhere. Every "
    "region holds goats (white) or wolves (black), and not both.",
    statements=(
        "Draw lines along the grid edges to divide the grid into regions.",
        "Each line starts and ends on the outer border of the grid.",
        "A line may turn only on a dot.",
        "Lines may cross each other, but not on a dot.",
        "Not every dot needs to be used.",
        "Each region contains at least one animal, and may not contain both goats and wolves.",
    ),
    form=Form(Symbols(("circle",), ("black", "white")), Symbols(("circle",), ("black",), on=Place.VERTEX)),
    link=pz.Layout("shwolf", pz.Coded(pz.GAPS, "*", pz.inner_vertices), pz.Coded(pz.THREE, pz.circle)),
    holes=False,
    rules=rules,
    answer=("border",),
    example=lambda: sketch(
        """
            o . . .
            . o . .
            o * . .
            * . . .
        """,
        at={(0.5, 2.5): "*", (2.5, 0.5): "*"},
    ),
)
