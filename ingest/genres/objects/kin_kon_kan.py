from collections import defaultdict

from ingest.genres._genre import Genre
from ingest.geometry import Place, Point, between, sides
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.landmarks import in_pairs
from ingest.solver.clues import Clues
from ingest.solver.program import Lit, Program
from ingest.solver.unknown import Unknowns


def rules(p: Program, clues: Clues) -> Unknowns:
    grid = clues.squares
    texts = {door: stack[0] for door, (_, stack) in clues.outside.items()}
    in_pairs({door: text[0] for door, text in texts.items()})
    gate = {door: between(door, line[0]) for door, (line, _) in clues.outside.items()}

    # Each region has one mirror.
    falls, rises = p.choices(grid.cells), p.choices(grid.cells)
    mirror = {cell: p.any_of((falls[cell], rises[cell])) for cell in grid.cells}
    for region in clues.regions:
        p.count((lits[cell] for lits in (falls, rises) for cell in region), 1)

    # The ways from one side of a cell to another, and what opens each.
    passages = []
    for cell in grid.cells:
        up, left, right, down = sides(cell)
        passages += [(up, down, -mirror[cell]), (left, right, -mirror[cell])]
        passages += [(up, right, falls[cell]), (left, down, falls[cell])]
        passages += [(up, left, rises[cell]), (right, down, rises[cell])]
    edges = dict.fromkeys(side for cell in grid.cells for side in sides(cell))

    # A beam crosses the outline at its two letters alone, and turns as often as their numbers say.
    crossing: dict[Point, list[Lit]] = defaultdict(list)
    for letter in sorted({text[0] for text in texts.values()}):
        doors = {door: text for door, text in texts.items() if text[0] == letter}
        beam = {edge: p.atom() for edge in edges}
        p.rule(beam[gate[min(doors)]])
        for a, b, is_open in passages:
            p.rule(beam[a], beam[b], is_open)
            p.rule(beam[b], beam[a], is_open)
        for edge, lit in beam.items():
            crossing[edge].append(lit)
            if not grid.is_inner_edge(edge):
                p.require(lit if edge in map(gate.get, doors) else -lit)
        # Of a mirror's two faces, one looks up and the other down.
        turns = [p.all_of((mirror[cell], beam[side])) for cell in grid.cells for side in sides(cell)[::3]]
        for _, text in p.each({door: text for door, text in doors.items() if text[1:]}):
            p.count(turns, int(text[1:]))

    # Every mirror is hit.
    for cell in grid.cells:
        p.require(-mirror[cell], *(lit for side in sides(cell)[::3] for lit in crossing[side]))
    for beams in crossing.values():
        p.count(beams, 0, 1)  # implied, as light can be followed back

    for direction, lits in ("up-left", falls), ("up-right", rises):
        p.show_each(lits, kind="symbol", shape="diagonal", direction=direction)
    return ()


GENRE = Genre(
    id="kin-kon-kan",
    names=("Kin-Kon-Kan", "キンコンカン"),
    summary="Put one diagonal mirror in each region. A beam that enters at a letter leaves at the same "
    "letter, after as many reflections as its number. Every mirror is hit.",
    statements=(
        "Place exactly one diagonal mirror in each region.",
        "A beam of light from a letter outside the grid must reach the other copy of the same letter.",
        "A beam turns at a right angle at each mirror.",
        "A number gives the count of times that its beam is reflected by a mirror.",
        "Every mirror must be hit by at least one beam.",
        "A beam of light shone from a letter outside the grid reflects off the indicated number of mirrors "
        "and exits at the matching letter.",
        "A beam of light shot from a letter outside the grid exits at the same letter, reflecting off the "
        "given number of mirrors.",
    ),
    form=Form(Borders(), Text("[A-Za-z][0-9]{0,2}", on=Place.OUTSIDE)),
    link=pz.Layout("kinkonkan", pz.BORDERS, pz.LETTERED_SIDES),
    rules=rules,
    answer=("diagonal",),
    holes=False,
    example=lambda: sketch(
        regions="""
            a a a b
            c a d b
            c d d d
            c c e e
        """,
        top="D3 . . C1",
        bottom=". A1 . B1",
        left="A1 C1 D3 .",
        right=". B1 . .",
    ),
)
