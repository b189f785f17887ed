from string import ascii_uppercase

from ingest.model.errors import Invalid, Unsupported
from ingest.notation.forms import Text
from ingest.rules.houses import written_as_numbers
from ingest.solver.clues import Clues
from ingest.solver.digits import LatinSquare
from ingest.solver.program import Program
from ingest.variants._variant import instead_of, on
from ingest.variants.sudoku._constraint import Constraint

# The others need to know what a symbol is worth.
_BY_SAMENESS = frozenset(
    {
        "alphabet",
        "anti-diagonal",
        "anti-king",
        "anti-knight",
        "clone",
        "deficit",
        "diagonal",
        "disjoint-groups",
    }
    | {"extra-region", "foglight", "no-boxes", "one-diagonal", "palindrome", "windoku"}
)


def rule(p: Program, clues: Clues, digits: LatinSquare) -> None:
    if written_as_numbers not in p.stated:
        raise Unsupported("Only a Sudoku can have letters for its digits.")
    if by_value := sorted(set(clues.variants) - _BY_SAMENESS):
        raise Unsupported(
            f"The variant {by_value[0]} needs numbers, and nothing says what a letter is worth."
        )
    givens = {cell: text for cell, text in clues.texts.items() if text != "?"}
    symbols = _symbols(set(givens.values()), digits.size)
    digits.give({cell: symbols.index(text) + 1 for cell, text in givens.items()})
    for number, symbol in enumerate(symbols, 1):
        p.show_each(
            {cell: digits[cell][number] for cell in digits.cells if cell not in givens},
            kind="text",
            text=symbol,
        )


def _symbols(seen: set[str], size: int) -> list[str]:
    """For the numbers from 1 up. A digit keeps its own number, which the genre has given it already."""
    usual = [*"123456789", *ascii_uppercase][:size]
    from_zero = [*usual[:-1], "0"]
    numbers_from_zero = [*map(str, range(1, size)), "0"]
    for symbols in (list(ascii_uppercase[:size]), usual, from_zero, numbers_from_zero):
        if len(symbols) == size and seen <= set(symbols):
            return symbols
    if len(seen) == size and all(symbol.isalpha() for symbol in seen):
        return sorted(seen)
    raise Invalid(f"The givens do not show which {size} symbols the grid is to hold.")


VARIANT = Constraint(
    id="alphabet",
    names=("Alphabet", "Wordoku", "Hexadoku"),
    summary="Letters, or 0 to F, stand in place of the numbers.",
    statements=("Letters are used in place of digits.",),
    cues=(r"wordoku|hexadoku|letters & row|in place of|doku", r"0 ?(?:-|to|through) ?(?:f|\d+)\b & row"),
    words="row column region once f g p 0-9 0-8 0 1-9 symbols",
    marks=(Text("[0A-Z]", meanings=(None,)),),
    changes=(on(LatinSquare, rule),),
    along_with=(instead_of(written_as_numbers, lambda p, digits: None),),
)
