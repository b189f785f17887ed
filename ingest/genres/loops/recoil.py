from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT, Cell, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> tuple[()]:
    grid = clues.squares
    if len(clues.symbols) != 1:
        raise Invalid(f"The path needs one diamond to start from, and the board has {len(clues.symbols)}.")
    drawn = {grid.edge(a, b): p.atom() for a, b in grid.pairs}
    heads = dict.fromkeys(clues.cell_symbols, p.true)
    taken = {cell: heads.get(cell, p.false) for cell in grid.cells}

    # Each step takes two more cells, so their count is known.
    for _ in range((len(grid.cells) - 1) // 2):
        moves = p.choices((cell, way) for cell in heads for way in STRAIGHT if step(cell, way) in grid)
        p.count(moves.values(), 1)
        next_heads: dict[Cell, Lit] = defaultdict(p.atom)
        next_taken = {cell: p.any_of([lit]) for cell, lit in taken.items()}
        for (cell, way), move in moves.items():
            ahead = step(cell, way)
            p.forbid(move, -heads[cell])
            p.forbid(move, taken[ahead])
            for result in (next_heads[ahead], next_taken[ahead], drawn[grid.edge(cell, ahead)]):
                p.rule(result, move)
            # The block flies over holes and taken cells.
            flying = move
            for behind in filter(grid.__contains__, grid.whole.ray(cell, OPPOSITE[way])):
                p.rule(next_taken[behind], flying)
                flying = p.all_of((flying, taken[behind]))
            p.forbid(flying)
        heads, taken = dict(next_heads), next_taken
    for lit in taken.values():
        p.require(lit)

    p.show_each(drawn, kind="line")
    return ()


GENRE = Genre(
    id="recoil",
    names=("Recoil",),
    summary="Draw one path from the diamond. Each step drops a block on the first free cell behind it, "
    "and there must be one. The path and the blocks use every cell once.",
    statements=(
        "Draw a path that starts from the diamond.",
        "Each step of the path places a block on the first empty cell behind it, in the opposite direction.",
        "The path may not pass through blocks.",
        "Every cell must be used by the path or a block.",
    ),
    form=Form(Symbols(("diamond",)), black_holes=True),
    link=pz.Layout("recoil", pz.OneCell(":diamond"), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        _        _        _        .        _        _
        _        .        :diamond .        _        _
        .        _        .        .        .        .
    """),
)
