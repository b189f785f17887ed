from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.headings import Headings, Odometer
from ingest.rules.loops import straight_through
from ingest.rules.pipes import loop_with_crosses
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.solver.strands import CrossingLoop


def rules(p: Program, clues: Clues) -> CrossingLoop:
    stations, numbers = clues.texts, clues.givens
    loop = loop_with_crosses(p, clues)
    loop.visit(clues.grid.cells)
    straight_through(p, loop, stations)

    # The stations are numbered from 1 along the loop, each `?` too.
    if numbers:
        first = min(numbers, key=numbers.__getitem__)
        p.require(p.true if 1 <= numbers[first] <= max(numbers.values()) <= len(stations) else p.false)
        met = Odometer(p, loop, Headings(p, loop), first, lambda _, cell: cell in stations, len(stations))
        for cell, number in p.each(numbers):
            p.require(met.reads(cell, number - numbers[first]))

    loop.show()
    return loop


GENRE = Genre(
    id="train-stations",
    names=("Train Stations",),
    summary="Draw one loop through every cell that crosses itself just at the crosses. It goes straight "
    "through the stations, and meets them in the order of their numbers.",
    statements=(
        "Draw a loop that passes through every cell.",
        "The loop crosses itself at every cross, and may not cross itself anywhere else.",
        "The loop goes straight through every number.",
        "The loop must visit the numbers in order.",
        "A question mark stands for any number.",
        "The loop crosses itself at every plus sign, and nowhere else.",
        "The loop goes straight through each number, and visits the numbers in order, starting from 1.",
    ),
    form=Form(Text(), Symbols(("cross",)), black_holes=True),
    link=pz.Layout("trainstations", pz.Coded(pz.NUM, pz.table({0: ":cross"}, pz.number)), pz.IfAny(pz.HOLES)),
    rules=rules,
    answer=("line",),
    example=lambda: sketch("""
        . 2 . .
        . . . .
        3 . . .
        . . 1 .
    """),
)
