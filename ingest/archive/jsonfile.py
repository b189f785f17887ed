"""JSON that diffs well: one field, mark or doubt to a line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from ingest.archive.parsing import first_fault, parse_json
from ingest.model.board import Record
from ingest.model.errors import InputError

M = TypeVar("M", bound=Record)


def dump(record: Record) -> bytes:
    return b"".join(_pieces(record, b"\n")) + b"\n"


def _pieces(value: Any, newline: bytes) -> Iterator[bytes]:
    """Records are turned to plain data one at a time, so that a long file is not in memory three times."""
    inner = newline + b" "
    if isinstance(value, Record):
        puzzles = getattr(value, "puzzles", None)
        value = value.model_dump(mode="json", exclude_none=True, exclude={"puzzles"} if puzzles else None)
        value |= {"puzzles": puzzles} if puzzles else {}
    if isinstance(value, dict) and value and "kind" not in value and "at" not in value:
        for index, (key, member) in enumerate(value.items()):
            yield (b"," if index else b"{") + inner + to_json(key) + b": " + b"".join(_pieces(member, inner))
        yield newline + b"}"
    elif isinstance(value, list | tuple) and value and isinstance(value[0], dict | Record):
        for index, member in enumerate(value):
            yield (b"," if index else b"[") + inner + b"".join(_pieces(member, inner))
        yield newline + b"]"
    else:
        yield to_json(value)


def load(model: type[M], path: Path) -> M:
    try:
        return model.model_validate(parse_json(path.read_bytes()))
    except InputError as error:
        cause = error.message
    except ValidationError as error:
        cause = f"It does not fit the format: {first_fault(error)}."
    except OSError as error:
        cause = f"It can't be read: {error.strerror}."
    raise InputError("damaged-archive-file", cause)
