"""Read a document that someone else wrote, keeping every puzzle that can be kept."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError

from ingest.archive.judging import as_its_genre, fingerprint_of, judged_again, named, noticing_edits
from ingest.archive.parsing import first_fault, parse_json
from ingest.model.board import Record
from ingest.model.claims import NO_GENRE
from ingest.model.document import FORMAT, Document, Problem, Publication, Puzzle, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import Input, Options, Spread, batched
from ingest.text.option import read_option

M = TypeVar("M", bound=Record)

_SNIFF_BYTES = 4096
_PUZZLES_A_STEP = 25
# How a document starts, or a puzzle of ours or one that is only a board: in a list, on a line or alone.
_OURS = re.compile(
    r"""\s*(?:\[\s*)?\{\s*(?:
        "format"\s*:\s*"puzzle-ingest/ | "puzzles"\s*:\s*\[
        | .*?"fingerprint"\s*:\s*"v1: | (?!.*?"url") .*?"board"\s*:\s*\{
    )""",
    re.VERBOSE | re.DOTALL,
)


def is_document(data: bytes) -> bool:
    """Other JSON, such as a chat's, may be a list of links."""
    start = data[:_SNIFF_BYTES]
    return _OURS.match(start.decode(json.detect_encoding(start), errors="ignore")) is not None


def judged_document(source: Input, options: Options, spread: Spread) -> Document:
    """As an input to extraction. No verdict is taken on trust, unless solving is switched off."""
    try:
        document = read_document(source)
    except InputError as error:
        return Document.of_error(error, source.where)
    judged = spread(partial(_judge_all, options), batched(document.puzzles, _PUZZLES_A_STEP))
    return document.but(puzzles=[puzzle for some in judged for puzzle in some])


def _judge_all(options: Options, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    return [_judged(puzzle, options) for puzzle in puzzles]


def _judged(puzzle: Puzzle, options: Options) -> Puzzle:
    puzzle = noticing_edits(puzzle, options.timeout) if puzzle.fingerprint else puzzle.but(verdict=None)
    if options.genre:
        chosen = read_option(options.genre)
        puzzle = puzzle.but(verdict=None, variants=sorted({*puzzle.variants, *chosen.variants}))
        puzzle, _ = as_its_genre(named(puzzle, None if chosen.genre == NO_GENRE else chosen.genre, "option"))
    puzzle = puzzle.but(fingerprint=fingerprint_of(puzzle))
    return judged_again(puzzle, options.timeout) if options.verify else puzzle


def read_document(source: Input) -> Document:
    """Takes a document, or puzzles: one, a list, or one to a line. A malformed one becomes a problem."""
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
        if puzzles := _json_lines(data):
            return puzzles
        raise InputError(error.code, f"{error} Give a document as `extract --json` writes it.") from None


def _json_lines(data: bytes) -> list[Any]:
    """Empty unless the first line is a puzzle. A line that is no JSON stays text, and is reported."""
    entries: list[Any] = []
    for line in filter(str.strip, data.decode(json.detect_encoding(data), errors="replace").split("\n")):
        entries.append(line)
        with suppress(InputError):
            entries[-1] = parse_json(line.encode())
        if not (isinstance(entries[0], dict) and "board" in entries[0]):
            return []
    return entries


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
