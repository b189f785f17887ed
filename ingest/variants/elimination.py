from collections import Counter

from ingest.geometry import Cell, Topology
from ingest.model.errors import Unsupported
from ingest.rules.rings import clues_give_runs
from ingest.solver.cases import Cases
from ingest.solver.cells import Lits
from ingest.solver.program import Program
from ingest.variants._variant import Variant, instead_of


def runs_but_for_one(p: Program, grid: Topology, clusters: Cases[Cell, list[str]], lits: Lits) -> None:
    if clusters.cases or any(len(texts) < 2 or {"?", "0"} & set(texts) for texts in clusters.values()):
        raise Unsupported(
            "It is clear what is eliminated only where each clue has several numbers above 0, as printed."
        )
    cases = []
    for cell, texts in clusters.items():
        extra = p.choices(dict.fromkeys(texts))
        p.count(extra.values(), 1)
        cases += [
            (cell, [*(Counter(texts) - Counter([text])).elements()], lit) for text, lit in extra.items()
        ]
    clues_give_runs.usual(p, grid, Cases({}, cases), lits)


VARIANT = Variant(
    id="elimination",
    names=("Elimination",),
    summary="Each clue has one number too many.",
    statements=(
        "Exactly one number in each clue cell must be removed, and the remaining numbers are true.",
        "Each clue contains one extra number, which is to be eliminated.",
    ),
    changes=(instead_of(clues_give_runs, runs_but_for_one),),
)
