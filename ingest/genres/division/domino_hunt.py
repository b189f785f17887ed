from collections import Counter, defaultdict
from itertools import combinations_with_replacement

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.errors import Invalid
from ingest.notation.forms import Form, Text
from ingest.notation.sketch import sketch
from ingest.params.dominoes import DOMINOES
from ingest.solver.clues import Clues
from ingest.solver.division import Division, ExactCover
from ingest.solver.program import Program


def _dominoes(clues: Clues) -> Counter[tuple[int, ...]]:
    """Those listed, or else the full set on the board's numbers."""
    listed = clues.optional_param(DOMINOES)
    if listed is None:
        numbers = clues.numbers.values()
        faces = range(min(numbers, default=0), max(numbers, default=0) + 1)
        return Counter(combinations_with_replacement(faces, 2))
    return Counter(tuple(sorted(domino)) for domino in listed)


def rules(p: Program, clues: Clues) -> Division:
    grid, dominoes = clues.grid, _dominoes(clues)
    if bare := [cell for cell in grid.cells if cell not in clues.texts]:
        raise Invalid(f"The cell at {list(bare[0])} has no number.")
    if len(grid.cells) != 2 * dominoes.total():
        raise Invalid(f"A set of {dominoes.total()} dominoes does not cover {len(grid.cells)} cells.")

    # Two neighbours can be a domino that has their numbers; a `?` stands for any.
    def fitting(pair: tuple[Cell, Cell]) -> list[tuple[int, ...]]:
        known = tuple(sorted(clues.numbers[cell] for cell in pair if cell in clues.numbers))
        if len(known) == 2:
            return [known] if known in dominoes else []
        return [domino for domino in dominoes if set(known) <= set(domino)]

    options = [(pair, domino) for pair in grid.pairs for domino in fitting(pair)]
    places = defaultdict(list)
    cover = ExactCover(p, grid, (pair for pair, _ in options))
    for (_, domino), (_, used) in zip(options, cover.ways, strict=True):
        places[domino].append(used)

    # Each domino appears as often as the set has it.
    for domino, copies in dominoes.items():
        p.count(places[domino], copies)

    cover.show()
    return cover


GENRE = Genre(
    id="domino-hunt",
    names=(
        "Domino Hunt",
        "Dominosa",
        "Domino Search",
        "Dominoes",
        "ドミノサ",
        "Dominosuche",
        "Domino-Zerlegung",
    ),
    summary="Divide the grid into dominoes so that each domino of the set appears exactly once.",
    statements=(
        "Divide the grid into dominoes so that each domino of the set appears exactly once.",
        "The grid contains a set of dominoes, with every combination of two numbers from 0 to N.",
        "The edges of the dominoes have been removed; reconstruct the missing edges.",
        "No two dominoes have the same numbers.",
        "Dominoes may be rotated.",
        "The dominoes use all combinations of 0 through N.",
    ),
    form=Form(Text(r"[0-9]{1,2}|\?"), params=("dominoes",), black_holes=True),
    rules=rules,
    answer=("border",),
    example=lambda: sketch("""
        2 2 2 2 3
        0 1 0 1 3
        3 1 3 1 0
        0 0 1 2 3
    """),
)
