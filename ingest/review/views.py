"""What the page is told about a puzzle or a problem. Boards go as SVG; every other string is plain text."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from ingest.archive.entry import place
from ingest.archive.held import Held, HeldProblem
from ingest.archive.store import Archive
from ingest.checks.solution import CHECK, GENRE_GUESSED
from ingest.curation.confirming import is_confirmable, sharing
from ingest.curation.details import DETAILS, spell_detail
from ingest.curation.history import history, in_words
from ingest.exports.pictures import genre_name, look_of
from ingest.genres import find_genre, genre_names
from ingest.model.board import Board, Mark
from ingest.model.document import Doubt, Puzzle, Suggestion
from ingest.model.errors import InputError
from ingest.pipeline.convert import to_link
from ingest.render.places import place_name
from ingest.render.svg import answers, figure
from ingest.render.words import legible, mark_name, puzzle_name, verdict_name
from ingest.review.draft import Edited
from ingest.review.edits.clues import MIDDLE
from ingest.review.messages import for_the_page
from ingest.review.picture import picture_box
from ingest.review.queue import problem_row, row
from ingest.review.spelling import param_hint, spell_clues, spell_param
from ingest.review.tools import tools_view

Json = dict[str, Any]

# Only approval, or a change that removes their cause, settles these.
_NOT_OF_A_PLACE = ("solution-differs", "key-differs", "unused-mark")


def item_view(archive: Archive, held: Held | HeldProblem) -> Json:
    """What no edit changes, and for a puzzle the draft to start from."""
    source, correction = held.source, held.correction
    shared = {
        "url": _on_the_web(source.url),
        "source": held.source_key,
        "page": source.page,
        "hasPages": archive.folder.original_file(held.source_key) is not None,
        # It changes whenever the decision does.
        "decision": correction and correction.decision and (correction.decision.made or "undated"),
        "canRedo": bool(correction and correction.undone),
    }
    return shared | (_held_view(archive, held) if isinstance(held, Held) else _problem_view(held))


def _on_the_web(url: str | None) -> str | None:
    return url if (url or "").lower().startswith(("https://", "http://")) else None


def _problem_view(held: HeldProblem) -> Json:
    problem, shown = held.problem, problem_row(held)
    return {
        "row": shown,
        "name": legible(problem.heading or shown["name"]),
        "facts": legible(" · ".join(filter(None, (shown["place"], shown["credit"])))),
        "message": for_the_page(problem.message),
        "box": held.source.bbox,
        "hasPicture": held.crop is not None,
        "canBeSolved": problem.code != "damaged-archive-file",
    }


def _held_view(archive: Archive, held: Held) -> Json:
    puzzle = held.puzzle
    facts = (
        place(held.source),
        puzzle.author and f"by {puzzle.author}",
        puzzle.date,
        puzzle.points and f"{puzzle.points} points",
    )
    return {
        "row": row(held.entry),
        "name": legible(puzzle_name(puzzle) or puzzle.heading or genre_name(puzzle)),
        "facts": legible(" · ".join(str(fact) for fact in facts if fact)),
        "rules": puzzle.rules,
        "beside": "\n".join(puzzle.beside or ()),
        "links": list(filter(None, map(_on_the_web, puzzle.links or ()))),
        "pictureBox": picture_box(held),
        "sharing": {d.message: len(sharing(archive, puzzle, d)) for d in puzzle.doubts if is_confirmable(d)},
        "history": [
            {"made": each.made, "what": legible(in_words(each)), "stands": each == held.decision}
            for each in history(held)
        ],
        "view": draft_view(Edited.of(held)),
    }


def draft_view(draft: Edited) -> Json:
    puzzle, form, genre = draft.puzzle, draft.form, find_genre(draft.puzzle.genre)
    params = puzzle.board.params
    names = (*(form.params if form else ()), *params)
    # Dots depend on the solution, and would come and go with each edit.
    drawn = figure(puzzle.board, replace(look_of(puzzle), dotted=False), answers(puzzle.verdict))
    details = {name: spell_detail(getattr(puzzle, name)) for name in DETAILS}
    return {
        "draft": draft.model_dump(mode="json", exclude_none=True),
        "svg": drawn.svg(),
        "box": drawn.box,
        "clues": _clues(puzzle.board),
        "details": details | ({"genre": genre.names[0]} if genre else {}),
        "hasRules": genre is not None,
        "params": {name: spell_param(name, params[name]) if name in params else "" for name in names},
        "paramHints": {name: param_hint(name) for name in names},
        "variants": next((names.variants for names in genre_names() if names.id == puzzle.genre), ()),
        **tools_view(puzzle.board, form),
        "doubts": [_doubt(doubt, puzzle.board) for doubt in puzzle.doubts],
        "verdict": _verdict(puzzle),
    }


def _doubt(doubt: Doubt, board: Board) -> Json:
    here = [mark for mark in board.marks if doubt.at and mark.at == doubt.at]
    as_read = " and ".join(mark_name(mark) for mark in here if mark.kind != "unknown")
    can_be_kept = doubt.at and doubt.code not in _NOT_OF_A_PLACE
    return {
        "at": doubt.at,
        "where": doubt.at and place_name(doubt.at, board),
        "message": for_the_page(doubt.message.partition(" Pass --genre")[0], board),
        "suggestions": [
            {"name": _suggestion_name(each), "suggestion": each.model_dump(mode="json")}
            for each in doubt.suggestions or ()
        ],
        "keep": (f"Keep {as_read}" if as_read else "Nothing is here") if can_be_kept else None,
        "confirm": is_confirmable(doubt)
        and {
            "name": "Confirm the genre" if doubt.code == GENRE_GUESSED else "These words change no rule",
            "doubt": {"code": doubt.code, "message": doubt.message},
        },
    }


def _verdict(puzzle: Puzzle) -> Json | None:
    if puzzle.verdict is None:
        return None
    agrees = "It is the solution that the source gives." if puzzle.checks.get(CHECK) == "pass" else None
    try:
        penpa = {"url": to_link(puzzle, "penpa")}
    except InputError as error:
        penpa = {"refusal": for_the_page(error.message, puzzle.board)}
    reason = puzzle.verdict.reason
    return {
        "status": puzzle.verdict.status,
        "name": verdict_name(puzzle),
        "reason": for_the_page(reason, puzzle.board) if reason else agrees,
        "differences": puzzle.verdict.differences or (),
        "conflict": puzzle.verdict.conflict or (),
        "penpa": penpa,
    }


def _clues(board: Board) -> list[Json]:
    places: dict[tuple[object, str], list[Mark]] = defaultdict(list)
    for mark in board.of_kind("text"):
        places[mark.spot, mark.slot or MIDDLE].append(mark)
    return [{"at": at, "slot": slot, "text": spell_clues(marks)} for (at, slot), marks in places.items()]


def _suggestion_name(suggestion: Suggestion) -> str:
    remove, add = (mark and mark_name(mark) for mark in (suggestion.remove, suggestion.add))
    return f"Change {remove} to {add}" if remove and add else f"Add {add}" if add else f"Remove {remove}"
