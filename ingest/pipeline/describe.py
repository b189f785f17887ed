"""A puzzle as it goes out to a person: with every rule in words, and lines in the colours that those name."""

from ingest.genres import Genre
from ingest.identify.constrained import SUDOKU
from ingest.identify.sudoku.terms import HUES, constraints
from ingest.identify.sudoku.wording import line_meaning, read_wording
from ingest.model.claims import Claims
from ingest.model.document import Puzzle
from ingest.model.looks import line_colors
from ingest.variants import find_variant
from ingest.variants.sudoku._constraint import Constraint

_ALSO_STATES = {"kropki-negative": ("non-consecutive", "negative-ratio"), "diagonal": ("one-diagonal",)}


def described(puzzle: Puzzle, genre: Genre, plain_rules: str) -> Puzzle:
    """Its own rules come first. A Sudoku's may leave out what its link held as data, which is added."""
    board = puzzle.board
    stated = {}
    if puzzle.rules and puzzle.variants and genre.id == SUDOKU:
        stated = read_wording(Claims(rules=puzzle.rules), genre, board, board.rows or 0).stated
    named = {
        line_meaning(name) or "": HUES[said.colors[0]][0] for name, said in stated.items() if said.colors
    }
    colors = line_colors(board.marks, named)
    said = {*stated, *(implied for name in stated for implied in _ALSO_STATES.get(name, ()))}
    said |= {name for name, constraint in constraints().items() if constraint.same_as in said}
    sentences = [puzzle.rules or plain_rules]
    for variant in filter(None, map(find_variant, puzzle.variants)):
        is_constraint = variant.id in constraints()
        is_unsaid = not puzzle.rules or (is_constraint and genre.id == SUDOKU and variant.id not in said)
        if is_unsaid and variant.statements:
            color = colors.get(line_meaning(variant.id) or "") if is_constraint else None
            lines = f" ({color} lines)" if color else ""
            usual = (isinstance(variant, Constraint) and find_variant(variant.same_as or "")) or variant
            sentences.append(f"{usual.names[0]}{lines}: {_sized(variant.statements[0], board.rows or 0)}")
    marks = [
        m.but(color=colors[m.meaning]) if m.kind == "path" and m.meaning in colors else m for m in board.marks
    ]
    return puzzle.but(rules="\n".join(sentences), board=board.but(marks=marks))


def _sized(statement: str, size: int) -> str:
    half = "half of the grid's size, rounded"
    return statement.replace(f"{half} up", str((size + 1) // 2)).replace(f"{half} down", str(size // 2))
