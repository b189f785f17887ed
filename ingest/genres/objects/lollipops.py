from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled
from ingest.rules.shading import dominoes
from ingest.rules.strokes import ALONG
from ingest.rules.symbols import Shapes, take_turns
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.unknown import Unknowns


class _Parts(Shapes):
    def _fields(self, value: str) -> dict[str, str]:
        return {"shape": "bar", "direction": value} if value in ALONG else {"shape": value}


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    parts = _Parts(p, clues, ("circle", *ALONG), blank=True)

    # Symbols come in pairs that stand alone: a circle, and a stick along the pair.
    used = filled(p, parts)
    dominoes(p, grid, used)
    for a, b in grid.pairs:
        stick = "right" if a[0] == b[0] else "up"
        for one, other in (a, b), (b, a):
            p.same(parts[one]["circle"], parts[other][stick], when=[used[a], used[b]])
        p.require(-used[a], -used[b], parts[a]["circle"], parts[b]["circle"])

    # Successive symbols differ.
    for line in grid.lines():
        take_turns(p, parts, line)

    parts.show()
    return ()


GENRE = Genre(
    id="lollipops",
    names=("Lollipops", "ペロペロキャンディ"),
    summary="Place lollipops of two cells, a circle and a stick that points at it. No two share a side. "
    "Successive symbols of a row or column are never the same.",
    statements=(
        "Place lollipops of two cells, each a circle and a horizontal or vertical line that points at it.",
        "Lollipops may not share an edge.",
        "Two identical symbols in a row or column must have another symbol between them.",
        "Some symbols are given.",
        "Place some lollipops, each consisting of a circle and a line in an adjacent cell that points at it.",
        "Two identical symbols may not see each other in a straight line without another symbol in between.",
    ),
    form=Form(Symbols(("circle",)), Symbols(("bar",), directions=("up", "right"))),
    link=pz.Layout("lollipops", pz.Coded(pz.DECIMAL, {1: ":circle", 2: ":bar^", 3: ":bar>"})),
    rules=rules,
    answer=("circle", "bar"),
    example=lambda: sketch("""
        .       :bar>   .       .       .
        .       .       .       .       :bar^
        .       .       .       .       :circle
        .       .       .       .       .
        :circle .       .       .       :bar>
    """),
)
