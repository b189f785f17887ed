"""The part of a body that holds a param: a number, a list of pieces, or a list of fields."""

from dataclasses import dataclass
from typing import Any

from ingest.model.errors import InputError
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.codes import BITS
from ingest.notation.puzzlink.coding import DIGITS
from ingest.params import AsFields, AsNumber, AsPieces, Param, Rows

_MAX_PIECES = 1_000


def _read_piece(text: str) -> Rows:
    size = [DIGITS.find(character) for character in text[:2]]
    if len(size) < 2 or min(size) < 1:
        raise damaged(f"has a piece {text[:8]!r} without a size")
    width, height = size
    body = Body(text, position=2)
    filled = BITS.read(body, width * height)
    if body.rest or not filled:
        raise damaged(f"has a piece {text[:8]!r} that does not fit its size")
    return ["".join("#" if r * width + c in filled else "." for c in range(width)) for r in range(height)]


def _write_piece(shape: Rows) -> str:
    width, height = len(shape[0]), len(shape)
    filled = {place: 1 for place, cell in enumerate("".join(shape)) if cell == "#"}
    return DIGITS[width] + DIGITS[height] + BITS.write(filled, width * height).rstrip("0")


def _is_piece(shape: object) -> bool:
    rows = shape if isinstance(shape, list | tuple) else []
    return 0 < len(rows) < len(DIGITS) and all(isinstance(r, str) and 0 < len(r) < len(DIGITS) for r in rows)


def _read_list(link: AsPieces | AsFields, text: str) -> Any:
    """A named set such as `/p`, or `COUNT/entry/entry...`."""
    count, *fields = text.rstrip("/").split("/")
    if len(fields) > _MAX_PIECES:
        raise InputError("too-large", f"The link lists more than {_MAX_PIECES:,} pieces, which is the limit.")
    name = fields[0] if not count and len(fields) == 1 else ""
    if isinstance(link, AsPieces) and name in link.sets:
        return link.read([list(rows) for rows in link.sets[name]])
    if isinstance(link, AsFields) and (named := link.sets(name)):
        return named
    if count != str(len(fields)):
        raise damaged(f"ends in a list of pieces that is not whole, {text[:20]!r}")
    if isinstance(link, AsPieces):
        return link.read([_read_piece(field) for field in fields])
    return [link.read(field) for field in fields]


def _write_list(link: AsPieces | AsFields, value: Any) -> str:
    entries = value if isinstance(value, list | tuple) else []
    if isinstance(link, AsPieces):
        name = next((name for name, shapes in link.sets.items() if value == link.read(shapes)), None)
        fields = [_write_piece(shape) for shape in map(link.write, entries) if _is_piece(shape)]
    else:
        name, fields = link.set_name(entries), list(map(link.write, entries))
    return f"//{name}" if name else "/".join(["", str(len(fields)), *fields])


@dataclass(frozen=True)
class Beside:
    """A param, in the way that its file declares. A number is followed by `/`, and a list ends the body."""

    param: Param[Any]

    def read(self, body: Body, inked: InkedBoard) -> None:
        name, link = self.param.name, self.param.link
        try:
            if isinstance(link, AsNumber):
                inked.params[name] = link.read(body.take_count(repr(name)))
                body.take_slash()
            elif link and body.take_slash():
                inked.params[name] = _read_list(link, body.rest)
                body.position = len(body.text)
        except InputError:
            raise
        except ValueError as error:
            raise damaged(str(error)) from None

    def write(self, inked: InkedBoard) -> str:
        value, link = inked.params.get(self.param.name), self.param.link
        if isinstance(link, AsNumber):
            return f"{0 if value is None else link.write(value)}/"
        return _write_list(link, value) if link else ""
