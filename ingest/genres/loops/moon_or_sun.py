from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Symbols
from ingest.notation.sketch import sketch
from ingest.solver.clues import Clues
from ingest.solver.lines import Loop
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Loop:
    smallest = min(clues.regions, key=len)
    loop = Loop(p, clues.grid, among=smallest)
    sunny = [p.choice() for _ in clues.regions]

    # The loop visits every region exactly once, and passes a symbol there.
    for region in clues.regions:
        loop.visits_once(region)
        p.require(*(loop.visits[cell] for cell in region if cell in clues.symbols))

    # In a region it passes all the suns and no moon, or all the moons and no sun.
    for cell, symbol in p.each(clues.cell_symbols):
        its_turn = sunny[clues.region_of[cell]] * (1 if symbol.shape == "sun" else -1)
        p.same(its_turn, loop.visits[cell])

    # Sun and moon regions alternate.
    for a, b in clues.grid.pairs:
        here, there = sunny[clues.region_of[a]], sunny[clues.region_of[b]]
        if here != there:
            p.forbid(loop.exits[a][b], here, there)
            p.forbid(loop.exits[a][b], -here, -there)

    loop.show()
    return loop


GENRE = Genre(
    id="moon-or-sun",
    names=("Moon or Sun", "Moon-or-Sun", "Moonsun", "Moon Sun", "Tsuki ka Taiyou", "月か太陽"),
    tags=("moon or sun",),
    summary="Draw one loop that visits every region exactly once. In a region it passes all the moons and "
    "no sun, or all the suns and no moon, at least one; moon and sun regions alternate.",
    statements=(
        "Draw a loop that visits each region exactly once.",
        "The loop enters and exits each region exactly once.",
        "In a region the loop passes through all moons and no suns, or all suns and no moons.",
        "The loop passes through at least one moon or sun in each region.",
        "The loop may not pass through the same type of clue in two consecutive regions.",
        "The loop alternates between regions of moons and regions of suns.",
    ),
    form=Form(Borders(), Symbols(("sun", "moon"))),
    link=pz.Layout("moonsun", pz.BORDERS, pz.Coded(pz.THREE, pz.symbols("sun", "moon"))),
    rules=rules,
    answer=("line",),
    example=lambda: sketch(
        """
            :moon .     .     :sun
            :moon .     :sun  .
            .     .     .     :moon
            :moon :sun  .     :sun
        """,
        regions="""
            a a b b
            a a b b
            c c d d
            c c d d
        """,
    ),
)
