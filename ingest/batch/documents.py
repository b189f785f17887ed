"""Read a document that someone else wrote, keeping every puzzle that can be kept."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

from pydantic import ValidationError

from ingest.model.board import Record
from ingest.model.document import FORMAT, Document, Problem, Publication, Puzzle, Source
from ingest.model.errors import InputError
from ingest.model.limits import MAX_JSON_DEPTH
from ingest.pipeline.job import Input

M = TypeVar("M", bound=Record)

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def read_document(source: Input) -> Document:
    """Takes a document, a list of puzzles or one puzzle. A puzzle that is malformed becomes a problem."""
    content = _as_document(_parse(source.data))
    faults: list[Problem] = []

    def valid(model: type[M], key: str) -> tuple[M, ...]:
        entries = content.get(key) or []
        if not isinstance(entries, list):
            raise InputError("not-a-document", f"Its `{key}` is not a list. See `puzzle-ingest schema`.")
        kept = []
        for number, entry in enumerate(entries, 1):
            try:
                kept.append(model.model_validate(entry))
            except ValidationError as error:
                message = f"Entry {number} of `{key}` does not fit the format: {_first_fault(error)}."
                faults.append(Problem(code="bad-entry", source=Source(input=source.name), message=message))
        return tuple(kept)

    return Document.model_validate(
        {
            **content,
            "publications": valid(Publication, "publications"),
            "puzzles": valid(Puzzle, "puzzles"),
            "problems": (*valid(Problem, "problems"), *faults),
        }
    )


def _parse(data: bytes) -> Any:
    try:
        text = data.decode(json.detect_encoding(data))
        if _depth(text) > MAX_JSON_DEPTH:
            raise InputError("too-deep", f"Its JSON is nested more than {MAX_JSON_DEPTH} deep. Flatten it.")
        content = json.loads(text)
    except InputError:
        raise
    except ValueError as error:
        remedy = "Give a document that `puzzle-ingest extract --json` wrote."
        raise InputError("not-json", f"It is not JSON ({error}). {remedy}") from None
    if _SURROGATE_ESCAPE.search(text):  # half an emoji could not be written out again
        content = json.loads(json.dumps(content, ensure_ascii=False).encode(errors="replace"))
    return content


def _depth(text: str) -> int:
    brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _as_document(content: Any) -> dict[str, Any]:
    if isinstance(content, list):
        return {"puzzles": content}
    if isinstance(content, dict) and "board" in content:
        return {"puzzles": [content]}
    if not isinstance(content, dict) or not {"format", "puzzles"} & content.keys():
        raise InputError(
            "not-a-document", "It has neither `puzzles` nor a `board`. See `puzzle-ingest schema`."
        )
    if content.get("format") not in (None, FORMAT):
        found = str(content["format"])[:40]
        raise InputError("unknown-format", f"Its format is {found}, not {FORMAT}. Upgrade puzzle-ingest.")
    return content


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc'])) or 'the entry'}: {fault['msg']}"
