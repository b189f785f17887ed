"""The pieces that follow a body: a named set such as `//p`, or `/COUNT/piece/piece...`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ingest.model.errors import InputError
from ingest.model.pieces import PENTOMINOES, TETROMINOES, usual_fleet
from ingest.notation.puzzlink.body import Body, InkedBoard, damaged
from ingest.notation.puzzlink.codes import BITS
from ingest.notation.puzzlink.coding import DIGITS

Shape = list[str]

_MAX_PIECES = 1_000
_TETROMINOES, _PENTOMINOES = list(TETROMINOES.values()), list(PENTOMINOES.values())


def _ships(longest: int) -> list[Shape]:
    return [["#" * length] for length in usual_fleet(longest)]


def _fleet(shapes: list[Shape]) -> list[int] | list[Shape]:
    """Lengths, unless a ship is not straight."""
    bars = ["".join(shape) for shape in shapes if 1 in (len(shape), len(shape[0]))]
    if len(bars) < len(shapes) or any("." in bar for bar in bars):
        return shapes
    return sorted(map(len, bars), reverse=True)


def _read_piece(text: str) -> Shape:
    size = [DIGITS.find(character) for character in text[:2]]
    if len(size) < 2 or min(size) < 1:
        raise damaged(f"has a piece {text[:8]!r} without a size")
    width, height = size
    body = Body(text, position=2)
    filled = BITS.read(body, width * height)
    if body.rest or not filled:
        raise damaged(f"has a piece {text[:8]!r} that does not fit its size")
    return ["".join("#" if r * width + c in filled else "." for c in range(width)) for r in range(height)]


def _write_piece(shape: Shape) -> str:
    width, height = len(shape[0]), len(shape)
    filled = {place: 1 for place, cell in enumerate("".join(shape)) if cell == "#"}
    return DIGITS[width] + DIGITS[height] + BITS.write(filled, width * height).rstrip("0")


def _is_piece(shape: object) -> bool:
    rows = shape if isinstance(shape, list | tuple) else []
    return 0 < len(rows) < len(DIGITS) and all(isinstance(r, str) and 0 < len(r) < len(DIGITS) for r in rows)


@dataclass(frozen=True)
class _Bank:
    param: str
    sets: Mapping[str, list[Shape]]
    as_param: Callable[[list[Shape]], Any]

    def read(self, body: Body, inked: InkedBoard) -> None:
        if not body.take_slash():
            return
        count, *fields = body.rest.rstrip("/").split("/")
        body.position = len(body.text)
        if len(fields) > _MAX_PIECES:
            raise InputError(
                "too-large", f"The link lists more than {_MAX_PIECES:,} pieces, which is the limit."
            )
        if not count and len(fields) == 1 and fields[0] in self.sets:
            shapes = self.sets[fields[0]]
        elif count == str(len(fields)):
            shapes = [_read_piece(text) for text in fields]
        else:
            raise damaged(f"ends in a list of pieces that is not whole, {'/'.join([count, *fields])[:20]!r}")
        inked.params[self.param] = self.as_param([list(shape) for shape in shapes])

    def write(self, inked: InkedBoard) -> str:
        pieces = inked.params.get(self.param)
        for name, shapes in self.sets.items():
            if pieces == self.as_param(shapes):
                return f"//{name}"
        listed = pieces if isinstance(pieces, list | tuple) else []
        drawn = (["#" * min(piece, len(DIGITS))] if isinstance(piece, int) else piece for piece in listed)
        fields = [_write_piece(shape) for shape in drawn if _is_piece(shape)]
        return "/".join(["", str(len(fields)), *fields])


SHAPES = _Bank("shapes", {"p": _PENTOMINOES, "t": _TETROMINOES, "d": _TETROMINOES * 2, "z": []}, list)
FLEET = _Bank("fleet", {"c": _ships(3), "d": _ships(4), "e": _ships(5), "p": _PENTOMINOES, "z": []}, _fleet)
