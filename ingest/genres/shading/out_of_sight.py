from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.shading import scattered
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def coloured_arrow(value: tuple[str, int]) -> str:
    way, hue = value
    return (
        f":{f'arrow/{way}' if way else 'circle'}/{pz.CLUE_COLORS[hue]}"
        if 0 <= hue < len(pz.CLUE_COLORS)
        else ""
    )


def rules(p: Program, clues: Clues) -> Shading:
    symbols = clues.cell_symbols
    shaded = Shading(p, clues.squares)
    scattered(p, shaded)

    # An arrow, or each clue of its colour ahead of it, is shaded.
    for cell, arrow in p.each(symbols):
        for other in clues.squares.whole.ray(cell, arrow.direction) if arrow.direction else ():
            if other in symbols and symbols[other].color == arrow.color:
                p.require(shaded[cell], shaded[other])

    shaded.show()
    return shaded


GENRE = Genre(
    id="out-of-sight",
    names=("Out of Sight",),
    summary="Shade cells that share no side and leave the rest connected. An unshaded arrow points at no "
    "unshaded clue of its own colour.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "Clues may be shaded.",
        "An unshaded arrow may not point toward an unshaded clue of the same colour.",
    ),
    form=Form(Symbols(("arrow",), pz.CLUE_COLORS, directions=STRAIGHT), Symbols(("circle",), pz.CLUE_COLORS)),
    link=pz.Layout("outofsight", pz.Coded(pz.ARROWS, coloured_arrow)),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch("""
        :arrow/down/blue :arrow/down/blue .                .
        :arrow/down/blue .                :arrow/down/blue :arrow/down/blue
        :arrow/right/red :arrow/up/red    :arrow/left/blue :arrow/left/red
    """),
)
