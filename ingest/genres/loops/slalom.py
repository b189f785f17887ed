from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import OPPOSITE, STRAIGHT, Cell, step
from ingest.model.errors import Invalid
from ingest.notation import puzzlink as pz
from ingest.notation.forms import GATES, Form, Shades, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings, Odometer
from ingest.rules.landmarks import numbers_lie_on
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def _gates(clues: Clues) -> list[tuple[str, list[Cell]]]:
    """Each with the direction in which it lies."""
    posts, gates = GATES.by_cell(clues.board.marks), []
    for cell, ways in posts.items():
        if len(ways) > 1 or cell in clues.shades or cell in clues.circles:
            raise Invalid(f"The gate at {list(cell)} shares its cell with another clue.")
        if posts.get(step(cell, way := min(ways), -1)) != ways:
            cells = [cell]
            while posts.get(ahead := step(cells[-1], way)) == ways:
                cells.append(ahead)
            gates.append((way, cells))
    return gates


def rules(p: Program, clues: Clues) -> Loop:
    if len(clues.circles) != 1:
        raise Invalid(f"The loop needs one circle to start from, and the board has {len(clues.circles)}.")
    numbers_lie_on(clues, {*clues.shades, *clues.circles}, "black cell or circle")
    start, gates = min(clues.circles), _gates(clues)
    loop = Loop(p, clues.squares.without(clues.shades), among=[start])
    loop.visit([start])

    # The loop passes each gate once, straight across it.
    for way, cells in gates:
        p.count((loop.visits[cell] for cell in cells), 1)
        for cell, along in product(cells, (way, OPPOSITE[way])):
            p.forbid(loop.leaves(cell, along))

    # The circle counts the gates, and any other number says when a gate that ends there is passed.
    posts = {cell for _, cells in gates for cell in cells}
    passed = Odometer(p, loop, Headings(p, loop), start, lambda _, cell: cell in posts, len(gates))
    pointing = {cell: mark.direction for cell, mark in clues.in_cells("text")}
    for at, number in p.each(clues.givens):
        if at == start:
            p.require(p.true if number == len(gates) else p.false)
            continue
        meant = [
            cell
            for way, cells in gates
            for look in (way, OPPOSITE[way])
            if pointing[at] in (None, look) and step(at, look) in cells
            for cell in cells
        ]
        if not meant:
            raise Invalid(f"The number at {list(at)} belongs to no gate.")
        p.require(*(p.all_of((loop.visits[cell], passed.reads(cell, number))) for cell in meant))

    loop.show()
    return loop


GENRE = Genre(
    id="slalom",
    names=("Slalom", "Suraromu", "スラローム"),
    tags=("slalom",),
    summary="Draw one loop from the circle that avoids black cells and passes straight through each gate "
    "exactly once. A gate numbered N is the Nth passed. The circle counts the gates.",
    statements=(
        "Draw a loop, starting and ending at the circle.",
        "The loop may not enter black cells.",
        "The loop must pass straight through each gate exactly once.",
        "If a number N is pointing at a gate, it must be the Nth gate visited from the circle.",
        "The number in the circle gives the number of gates.",
    ),
    form=Form(Shades(), Text(directions=(*STRAIGHT, None)), GATES, Symbols(("circle",))),
    link=pz.Layout(
        "slalom suraromu",
        pz.GATES_WITH_ARROWS,
        unless={"d": None},
        old={"p": pz.GATES_WITH_NUMBERS, "": pz.NUMBERED_GATES},
    ),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        o3     .      :gate^ .      .
        .      .      #1^    #      .
        :gate> :gate> #3<    #      :gate>
        #      .      .      .      .
        #      .      #      .      #
    """),
)
