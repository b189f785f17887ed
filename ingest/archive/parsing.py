"""Parse JSON as people save it, in bounded depth and little memory."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from pydantic import ValidationError

from ingest.model.board import Mark
from ingest.model.errors import InputError
from ingest.model.limits import MAX_JSON_DEPTH

# Each match skips text and strings and ends in a bracket, or at the end.
_TO_A_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]?)', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_LISTS_OF_MARKS = frozenset({"marks", "ignored", "solution", "alternative", "printed_solution"})


def parse_json(data: bytes) -> Any:
    """Plain data, except that marks are already models. Equal ones are shared, which saves nine tenths."""
    try:
        text = data.decode(json.detect_encoding(data))
        if _depth(text) > MAX_JSON_DEPTH:
            raise InputError("too-deep", f"Its JSON is nested more than {MAX_JSON_DEPTH} deep.")
        if _SURROGATE_ESCAPE.search(text):  # half an emoji could not be written out again
            text = json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace").decode()
        return json.loads(text, object_hook=_sharing_marks())
    except InputError:
        raise
    except ValueError as error:
        raise InputError("not-json", f"It is not JSON ({error}).") from None


def first_fault(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    return f"{'.'.join(map(str, fault['loc'])) or 'the whole'}: {fault['msg']}"


def _depth(text: str) -> int:
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, _TO_A_BRACKET.findall(text))), default=0)


def _sharing_marks() -> Callable[[dict[str, Any]], dict[str, Any]]:
    known: dict[str, Any] = {}

    def shared(entry: Any) -> Any:
        if (key := repr(entry)) not in known:
            try:
                known[key] = Mark.model_validate(entry)
            except ValidationError:
                known[key] = entry  # its puzzle will say what is wrong, and where
        return known[key]

    def hook(fields: dict[str, Any]) -> dict[str, Any]:
        if not _LISTS_OF_MARKS.isdisjoint(fields):
            for name in _LISTS_OF_MARKS.intersection(fields):
                if isinstance(fields[name], list):
                    fields[name] = list(map(shared, fields[name]))
        return fields

    return hook
