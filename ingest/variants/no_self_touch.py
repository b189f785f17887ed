from ingest.solver.clues import Clues
from ingest.solver.moves import Walks
from ingest.solver.program import Program
from ingest.variants._variant import Variant, on


def never_beside_itself(p: Program, clues: Clues, walks: Walks) -> None:
    for start in walks.starts:
        track = walks.onward({start: p.true})
        for a, b in walks.grid.pairs:
            if a in track and b in track:
                p.forbid(track[a], track[b], -walks.step(a, b), -walks.step(b, a))


VARIANT = Variant(
    id="no-self-touch",
    names=("No Self-Touch",),
    summary="A piece's track never runs beside itself.",
    statements=("A path may not touch itself orthogonally.",),
    changes=(on(Walks, never_beside_itself),),
)
