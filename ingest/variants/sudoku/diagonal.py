from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare, one_to
from ingest.solver.program import Program
from ingest.variants._variant import on
from ingest.variants.sudoku._constraint import Constraint
from ingest.variants.sudoku._marks import main_diagonals


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    for cells in main_diagonals(clues):
        digits.each_once(cells, one_to(digits.size))


VARIANT = Constraint(
    id="diagonal",
    names=("Diagonal", "X-Sudoku", "Sudoku X"),
    summary="Digits do not repeat along either main diagonal.",
    statements=("Digits do not repeat along either main diagonal.",),
    cues=(
        r"diagonals?\b & repeat|once|twice|differ|distinct|unique|1.{1,9}{n}\b & !as many|sum|outside"
        r"|arrow|little|king|exactly [23]|only [23]|adjacent|touch",
        r"sudoku.x\b|x.sudoku|diagonal (?:sudoku|rule|constraint)",
    ),
    words="both two long different once corner thin 1-n positive negative dotted indicated twice",
    changes=(on(LatinSquare, rule),),
)
