"""Cells that hold the letters of `params.letters`."""

from ingest.model.errors import Invalid
from ingest.params.letters import LETTERS
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits
from ingest.solver.program import Program


def listed_letters(clues: Clues) -> str:
    """Every letter on the board must be one of them."""
    letters = clues.param(LETTERS)
    for mark in clues.board.of_kind("text"):
        if (mark.text or "").isalpha() and mark.text not in set(letters):
            raise Invalid(f"The {mark.text} at {list(mark.spot)} is not one of the letters {letters}.")
    return letters


def letters_once_in_each_line(p: Program, clues: Clues) -> Digits[str]:
    """Each row and column holds every letter once, and is otherwise empty. Printed letters are kept."""
    letters = listed_letters(clues)
    placed = Digits(p, dict.fromkeys(clues.squares.cells, letters), blank=True)
    placed.give(clues.texts)
    for line in filter(None, clues.squares.lines()):
        placed.each_once(line, letters)
    return placed
