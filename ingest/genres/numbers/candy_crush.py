from itertools import product

from ingest.genres._genre import Genre
from ingest.geometry import Cell, Place
from ingest.model.errors import Invalid
from ingest.notation.forms import LETTER, Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.letters import listed_letters
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Digits[str]:
    white, letters = clues.squares.without(clues.shades), listed_letters(clues)
    if covered := clues.shades.keys() & clues.texts.keys():
        raise Invalid(f"The letter at {list(min(covered))} is on a black cell.")
    candies = Digits(p, dict.fromkeys(white.cells, letters))
    candies.give(clues.texts)

    # No three alike are in a line, but each is one of three that a swap would line up.
    crushes: dict[Cell, list[Lit]] = {cell: [] for cell in white.cells}
    for run, letter in product(white.runs(3), letters):
        p.forbid(*(candies[cell][letter] for cell in run))
        for gap in run:
            for mover in (cell for cell in white.neighbours(gap) if cell not in run):
                three = [mover if cell == gap else cell for cell in run]
                alike = p.all_of(candies[cell][letter] for cell in three)
                for cell in three:
                    crushes[cell].append(alike)
    for ways in crushes.values():
        p.require(*ways)

    for _, (line, number) in p.each(clues.line_numbers):
        places = candies.places(cell for cell in line if cell in white)
        p.count(map(p.any_of, places.values()), number)

    candies.show()
    return candies


GENRE = Genre(
    id="candy-crush",
    names=("Candy Crush",),
    summary="Fill the white cells with the given letters, never three alike in a line. Each letter can be "
    "made one of three alike in a line by a single swap of two neighbours. A number outside "
    "counts the different letters in its row or column.",
    statements=(
        "Place one of the given letters in each empty white cell.",
        "No three consecutive cells in a horizontal or vertical line contain the same letter.",
        "A letter is eliminated if it becomes part of three or more consecutive cells, horizontally or "
        "vertically, that contain the same letter.",
        "A number outside the grid gives the count of different letters in its row or column, or in that "
        "direction.",
        "Any letter can be eliminated directly, using one single swap of two letters sharing a side.",
        "Gravity and chains are not considered.",
    ),
    form=Form(Shades(), Text(LETTER), Text(on=Place.OUTSIDE, of_line=True), params=("letters",)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch(
        """
            A . B B
            A . . .
            # # A .
            . . . .
        """,
        letters="AB",
    ),
)
