"""Work out the formulas that build links.

A formula's strings may not pass 255 characters, so long links are written in pieces and joined.
"""

from collections import deque
from collections.abc import Callable
from urllib.parse import quote

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from openpyxl.utils.cell import coordinate_to_tuple

from ingest.links.lists.workbook import Workbook
from ingest.model.limits import MAX_LINK_CHARS

_FUNCTIONS: dict[str, Callable[..., str]] = {
    **dict.fromkeys(("CONCAT", "CONCATENATE", "_LONGTEXT"), lambda *parts: "".join(parts)),
    "TRIM": lambda text: " ".join(text.split()),
    "LOWER": str.lower,
    "SUBSTITUTE": lambda text, old, new: text.replace(old, new) if old else text,
    "ENCODEURL": lambda text: quote(text, safe=""),
}
_MOST_FORMULAS = 100  # behind one cell; a circular reference has no end


class Incalculable(Exception):
    """The formula does more than join and tidy strings and cells."""


class Calculator:
    def __init__(self, book: Workbook, sheet: str) -> None:
        self._book, self._sheet = book, sheet
        self._formulas = 0

    def text(self, formula: str) -> str:
        return self._whole(formula, self._sheet)

    def hyperlink(self, formula: str) -> str:
        """The address of each HYPERLINK in the formula, a line each: an IF may choose between them."""
        tokens = _tokens(formula)
        addresses = []
        while tokens:
            if tokens.popleft().value.upper() == "HYPERLINK(":
                addresses.append(self._joined(tokens, self._sheet))
                if not tokens or not (tokens[0].type == Token.SEP or tokens[0].subtype == Token.CLOSE):
                    raise Incalculable
        return "\n".join(addresses)

    def _whole(self, formula: str, sheet: str) -> str:
        self._formulas += 1
        if self._formulas > _MOST_FORMULAS:
            raise Incalculable
        tokens = _tokens(formula)
        text = self._joined(tokens, sheet)
        if tokens:
            raise Incalculable
        return text

    def _joined(self, tokens: deque[Token], sheet: str) -> str:
        text = self._term(tokens, sheet)
        while tokens and tokens[0].value == "&":
            tokens.popleft()
            text += self._term(tokens, sheet)
        if len(text) > MAX_LINK_CHARS:
            raise Incalculable
        return text

    def _term(self, tokens: deque[Token], sheet: str) -> str:
        token = _next(tokens)
        if token.subtype == Token.TEXT:
            return str(token.value)[1:-1].replace('""', '"')
        if token.subtype == Token.NUMBER:
            return str(token.value)
        if token.subtype == Token.RANGE:
            return self._cell(token.value, sheet)
        if token.subtype != Token.OPEN:
            raise Incalculable
        arguments = [self._joined(tokens, sheet)]
        while (after := _next(tokens)).type == Token.SEP:
            arguments.append(self._joined(tokens, sheet))
        name = token.value.upper().removesuffix("(").rpartition(".")[2] or "CONCAT"  # or bare brackets
        if after.subtype != Token.CLOSE or name not in _FUNCTIONS:
            raise Incalculable
        try:
            return _FUNCTIONS[name](*arguments)
        except TypeError:
            raise Incalculable from None

    def _cell(self, reference: str, sheet: str) -> str:
        named, _, place = reference.rpartition("!")
        sheet = named.strip("'").replace("''", "'") or sheet
        try:
            cell = self._book.sheets[sheet].cells.get(coordinate_to_tuple(place.replace("$", "")))
        except (KeyError, ValueError, UnboundLocalError):  # a name, a range or another file
            raise Incalculable from None
        if cell is None:
            return ""
        return self._whole(cell.formula, sheet) if cell.text is None else cell.text


def _tokens(formula: str) -> deque[Token]:
    try:
        return deque(token for token in Tokenizer(formula).items if token.type != Token.WSPACE)
    except (TokenizerError, IndexError):
        raise Incalculable from None


def _next(tokens: deque[Token]) -> Token:
    if not tokens:
        raise Incalculable
    return tokens.popleft()
