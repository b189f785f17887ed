"""What the page is told about a puzzle. Boards go as SVG; every other string is plain text."""

import hashlib
from collections import defaultdict
from dataclasses import replace
from typing import Any

from ingest.archive.entry import Entry, place
from ingest.archive.store import Held
from ingest.checks.solution import CHECK
from ingest.exports.pictures import genre_name, look_of
from ingest.genres import find_genre
from ingest.geometry import Place
from ingest.model.board import Board, Mark
from ingest.model.document import Puzzle, Source, Suggestion
from ingest.model.errors import InputError
from ingest.notation.forms import Form, Symbols, Text
from ingest.pipeline.convert import to_link
from ingest.render.svg import Look, answers, figure
from ingest.render.words import legible, mark_name, puzzle_name, verdict_name
from ingest.review.draft import Draft
from ingest.review.palette import palette
from ingest.review.picture import picture_box
from ingest.review.queue import row
from ingest.review.spelling import param_hint, spell_clues, spell_param

Json = dict[str, Any]


def held_view(held: Held) -> Json:
    """What no edit changes, and the draft to start from."""
    puzzle, source = held.puzzle, held.puzzle.source or Source()
    facts = (
        place(source),
        puzzle.author and f"by {puzzle.author}",
        puzzle.points and f"{puzzle.points} points",
    )
    on_the_web = (source.url or "").lower().startswith(("https://", "http://"))
    return {
        "row": row(Entry.of(puzzle)._replace(rejected=held.rejected)),
        "name": legible(puzzle_name(puzzle) or puzzle.heading or genre_name(puzzle)),
        "facts": legible(" · ".join(str(fact) for fact in facts if fact)),
        "rules": puzzle.rules,
        "url": source.url if on_the_web else None,
        "pictureBox": picture_box(held),
        "decision": _decision_tag(held),
        "view": draft_view(Draft.of(held)),
    }


def draft_view(draft: Draft) -> Json:
    puzzle, form, genre = draft.puzzle, draft.form, find_genre(draft.puzzle.genre)
    params = puzzle.board.params
    names = (*(form.params if form else ()), *params)
    # Dots depend on the solution, and would come and go with each edit.
    drawn = figure(puzzle.board, replace(look_of(puzzle), dotted=False), answers(puzzle.verdict))
    return {
        "draft": draft.model_dump(mode="json", exclude_none=True),
        "svg": drawn.svg(),
        "box": drawn.box,
        "clues": _clues(puzzle.board),
        "params": {name: spell_param(name, params[name]) if name in params else "" for name in names},
        "param_hints": {name: param_hint(name) for name in names},
        "variants": genre.variants if genre else (),
        "palette": [_swatch(mark) for mark in palette(form)],
        "hasBorders": bool(form and form.borders),
        "hasCluesOnLines": _has_clues_on_lines(form),
        "doubts": [
            {
                "at": doubt.at,
                "message": legible(doubt.message),
                "suggestions": [
                    {"name": _suggestion_name(each), "suggestion": each.model_dump(mode="json")}
                    for each in doubt.suggestions or ()
                ],
            }
            for doubt in puzzle.doubts
        ],
        "verdict": _verdict(puzzle),
    }


def _decision_tag(held: Held) -> str | None:
    """It changes whenever the correction does."""
    return hashlib.sha256(held.correction.read_bytes()).hexdigest() if held.correction else None


def _verdict(puzzle: Puzzle) -> Json | None:
    if puzzle.verdict is None:
        return None
    agrees = "It is the solution that the source gives." if puzzle.checks.get(CHECK) == "pass" else None
    try:
        penpa = {"url": to_link(puzzle, "penpa")}
    except InputError as error:
        penpa = {"refusal": error.message}
    return {
        "status": puzzle.verdict.status,
        "name": verdict_name(puzzle),
        "reason": puzzle.verdict.reason or agrees,
        "differences": puzzle.verdict.differences or (),
        "conflict": puzzle.verdict.conflict or (),
        "penpa": penpa,
    }


def _clues(board: Board) -> list[Json]:
    places = defaultdict(list)
    for mark in board.of_kind("text"):
        places[mark.spot].append(mark)
    return [{"at": at, "text": spell_clues(marks)} for at, marks in places.items()]


def _swatch(mark: Mark) -> Json:
    alone = Board(rows=1, cols=1, marks=(mark.but(at=(0, 0)),))
    icon = figure(alone, Look())._replace(box=(-0.45, -0.45, 0.45, 0.45)).svg()
    return {"name": mark_name(mark), "mark": mark.model_dump(mode="json", exclude_none=True), "svg": icon}


def _has_clues_on_lines(form: Form | None) -> bool:
    places = [clue.on for clue in form.clues if isinstance(clue, Text | Symbols)] if form else []
    return any(on & (Place.EDGE | Place.VERTEX) for on in places)


def _suggestion_name(suggestion: Suggestion) -> str:
    remove, add = (mark and mark_name(mark) for mark in (suggestion.remove, suggestion.add))
    return f"Change {remove} to {add}" if remove and add else f"Add {add}" if add else f"Remove {remove}"
