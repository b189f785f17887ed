from collections.abc import Iterable, Iterator

from ingest.genres._genre import Genre
from ingest.geometry import Cell
from ingest.model.board import Mark
from ingest.model.errors import Unsupported
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Decoration, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.distance import distances
from ingest.solver.clues import Clues
from ingest.solver.program import Holds, Lit, Program
from ingest.solver.unknown import Unknowns

_LARGEST = 2**24  # clingo adds in 32 bits


def _ceilings(p: Program, clues: Clues) -> dict[Cell, int]:
    """A number is no less than its difference from a neighbour, so that one is at most twice as large."""
    ceilings: dict[Cell, int] = {}
    for given, number in clues.givens.items():
        for cell, steps in distances(p, given, clues.grid.neighbours).items():
            ceilings[cell] = min(ceilings.get(cell, _LARGEST), number << steps)
    if free := [cell for cell in clues.grid.cells if ceilings.get(cell, _LARGEST) == _LARGEST]:
        raise Unsupported(f"No given is near enough to limit the number at {list(free[0])}.")
    return ceilings


def rules(p: Program, clues: Clues) -> Unknowns:
    grid, ceilings = clues.grid, _ceilings(p, clues)

    def up_to(most: int) -> list[tuple[Lit, int]]:
        """In binary, since the numbers can be large."""
        return [(p.choice(), 2**place) for place in range(most.bit_length())]

    def equal(left: list[tuple[Lit, int]], right: list[tuple[Lit, int]], when: Iterable[Lit] = ()) -> None:
        p.total(
            [*left, *((-lit, worth) for lit, worth in right)], sum(worth for _, worth in right), when=when
        )

    numbers = {cell: up_to(ceilings[cell]) for cell in grid.cells}
    for cell, given in p.each(clues.givens):
        p.total(numbers[cell], given)

    # Each number is positive, and the sum of its differences.
    differences: dict[Cell, list[tuple[Lit, int]]] = {cell: [] for cell in grid.cells}
    for a, b in grid.pairs:
        difference, rises = up_to(min(ceilings[a], ceilings[b])), p.choice()
        equal(numbers[a] + difference, numbers[b], when=[rises])
        equal(numbers[b] + difference, numbers[a], when=[-rises])
        differences[a] += difference
        differences[b] += difference
    for cell, number in numbers.items():
        p.total(number, 1, ceilings[cell])
        equal(number, differences[cell])

    def written(holds: Holds) -> Iterator[Mark]:
        for cell in grid.without(clues.givens).cells:
            yield Mark(
                kind="text", at=cell, text=str(sum(worth for lit, worth in numbers[cell] if holds(lit)))
            )

    p.show_with((lit for number in numbers.values() for lit, _ in number), written)
    return ()


GENRE = Genre(
    id="bosanowa",
    names=("Bosanowa", "Bossa Nova", "ボサノワ"),
    summary="Put a positive number in every cell. Each is the sum of its differences from the numbers "
    "beside it.",
    statements=(
        "Place a positive number into each circle or cell.",
        "Each number equals the sum of the absolute differences between itself and the orthogonally "
        "adjacent numbers.",
    ),
    form=Form(Text(), decoration=Decoration.RINGS, black_holes=True),
    link=pz.Layout("bosanowa bossanova", pz.HOLES, pz.NUMBERS, flags={"h": None, "t": None}),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        . 5 .
        . . 5
    """),
)
