"""Parse JSON as people save it, in bounded depth and little memory."""

import json
import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ingest.model.board import Mark, shared_mark
from ingest.model.errors import InputError
from ingest.model.nesting import check_depth

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_MARK_FIELDS = frozenset(Mark.model_fields)
_LISTS_OF_MARKS = frozenset({"marks", "ignored", "solution", "alternative", "printed_solution"})


def parse_json(data: bytes) -> Any:
    """Plain data, except that most marks are already models. Sharing them saves nine tenths."""
    try:
        text = data.decode(json.detect_encoding(data))
        check_depth(text)
        if _SURROGATE_ESCAPE.search(text):  # half an emoji could not be written out again
            text = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace").decode()
        return json.loads(text, object_hook=_with_shared_marks)
    except InputError:
        raise
    except ValueError as error:
        raise InputError("not-json", f"It is not JSON ({error}).") from None


def first_fault(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    return f"{'.'.join(map(str, fault['loc'])) or 'the whole'}: {fault['msg']}"


def _with_shared_marks(fields: dict[str, Any]) -> dict[str, Any]:
    if not _LISTS_OF_MARKS.isdisjoint(fields):
        for name in _LISTS_OF_MARKS.intersection(fields):
            if isinstance(fields[name], list):
                fields[name] = list(map(_shared, fields[name]))
    return fields


def _shared(entry: Any) -> Any:
    """A path, a cage or a faulty mark stays as it is: its puzzle will say what is wrong, and where."""
    if isinstance(entry, dict) and isinstance(entry.get("at"), list) and entry.keys() <= _MARK_FIELDS:
        with suppress(ValidationError, TypeError):
            return shared_mark(**entry | {"at": tuple(entry["at"])})
    return entry
