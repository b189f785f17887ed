"""Read a document that someone else wrote, keeping every puzzle that can be kept."""

from typing import Any, TypeVar

from pydantic import ValidationError

from ingest.archive.parsing import first_fault, parse_json
from ingest.model.board import Record
from ingest.model.document import FORMAT, Document, Problem, Publication, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import Input

M = TypeVar("M", bound=Record)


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
                message = f"Entry {number} of `{key}` does not fit the format: {first_fault(error)}."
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
        return parse_json(data)
    except InputError as error:
        raise InputError(error.code, f"{error} Give a document as `extract --json` writes it.") from None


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
