"""From a Drawing and a clue form to a Board. Nothing here knows a genre by name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ingest.geometry import Place, Point
from ingest.model.board import Board, Mark, sort_marks
from ingest.model.document import Doubt, Suggestion
from ingest.model.drawing import Drawing, Unsure
from ingest.notation.forms import Form, Text
from ingest.notation.interpret import (
    borders,
    crossings,
    frame,
    legend,
    margins,
    paths,
    shades,
    stand_ins,
    strokes,
    symbols,
    texts,
    tiled,
)
from ingest.notation.interpret.working import WorkingBoard, moved, moved_point

__all__ = ["Interpretation", "bare", "interpret", "moved", "moved_point"]

# Each step may rely on those before it.
_STEPS = (
    tiled.snap,
    frame.crop_erased_margins,
    frame.crop_to_bold_frame,
    crossings.move_into_cells,
    texts.tidy,
    frame.fit_split_blocks,
    shades.lift_gray_ground,
    shades.black_cells_to_holes,
    frame.boxed_gaps_to_holes,
    legend.read,
    margins.lift_labels,
    symbols.join_with_clues,
    stand_ins.translate,
    texts.join_and_split,
    texts.settle_twins,
    shades.read,
    paths.read,
    frame.drop_outline,
    borders.read,
    strokes.set_aside,
)
_FOR_SQUARES = {
    frame.crop_erased_margins,
    frame.crop_to_bold_frame,
    crossings.move_into_cells,
    frame.fit_split_blocks,
    frame.boxed_gaps_to_holes,
    margins.lift_labels,
}
_SQUARE_STEPS = tuple(step for step in _STEPS if step is not tiled.snap)
_TILING_STEPS = tuple(step for step in _STEPS if step not in _FOR_SQUARES)
# With more uncertain readings than this, the grid needs a look whichever of them matter.
_MOST_RETRIALS = 40


@dataclass(frozen=True)
class Interpretation:
    board: Board
    leftovers: tuple[Mark, ...]  # among the board's marks, although the form has no use for them
    doubts: tuple[Doubt, ...]
    offset: Point = (0, 0)  # add it to a place on the drawing to get the place on the board


def interpret(drawing: Drawing, form: Form) -> Interpretation:
    return _with_spare_params(_interpreted(legend.with_params(drawing, form.params), form), drawing, form)


def _with_spare_params(reading: Interpretation, drawing: Drawing, form: Form) -> Interpretation:
    """Like a mark, a param printed by the grid stays on the board when the genre has no use for it."""
    spare = legend.spare_params(drawing, form.params)
    if not spare:
        return reading
    message = "The genre has no use for the params.{} beside the grid. This may be a variant."
    doubts = (Doubt(code="unused-mark", message=message.format(name)) for name in spare)
    board = reading.board.but(params=reading.board.params | spare)
    return replace(reading, board=board, doubts=(*reading.doubts, *doubts))


def _interpreted(drawing: Drawing, form: Form) -> Interpretation:
    working = _worked(drawing.board, form)
    leftovers = sort_marks(mark for mark in working.marks if not _is_clue(mark, working))
    seen = list(drawing.doubts)
    for reading in drawing.unsure:
        if len(drawing.unsure) > _MOST_RETRIALS:
            seen.append(_unsure_doubt(reading))
        elif _matters(reading, drawing, working):
            seen.append(
                _unsure_doubt(reading).but(suggestions=_suggestions(reading, drawing, working) or None)
            )
    if form.has_outside_clues:
        message = "There is ink beside the grid that may be a clue, but could not be read."
        seen += [Doubt(code="unexplained-ink", message=message, at=at) for at in drawing.strays]
    if working.offset != (0, 0):
        seen = [doubt.but(at=doubt.at and moved_point(doubt.at, working.offset)) for doubt in seen]
    doubts = (*seen, *_ink_doubts(leftovers, seen), *_leftover_doubts(leftovers), *working.doubts)
    return Interpretation(working.finished(), leftovers, doubts, working.offset)


def bare(drawing: Drawing) -> Interpretation:
    """The drawing under no form at all: every mark stays, and every uncertain reading matters."""
    drawing = legend.with_params(drawing, None)
    seen = [
        *drawing.doubts,
        *(_unsure_doubt(each).but(suggestions=_runners_up(each)) for each in drawing.unsure),
    ]
    return Interpretation(drawing.board, (), (*seen, *_ink_doubts(drawing.board.marks, seen)))


def _worked(board: Board, form: Form) -> WorkingBoard:
    working = WorkingBoard(board, form)
    for step in _SQUARE_STEPS if working.is_square else _TILING_STEPS:
        step(working)
    return working


def _is_clue(mark: Mark, working: WorkingBoard) -> bool:
    """Stricter than the form: a clue that is styled or misplaced may mean something else."""
    has_own_style = mark.kind in ("path", "border") or mark.shape == "figure"
    clue = None if mark.style and not has_own_style else working.form.clue_for(mark, working.topology)
    if not isinstance(clue, Text):
        return clue is not None and not (mark.kind == "border" and mark.color)
    at = mark.spot
    if working.topology.place(at) is not Place.OUTSIDE:
        return not clue.on_shade or at in working.places("shade")
    inward = working.grid.next_inward(at)
    return working.grid.depth(at) <= clue.depth or (clue.stacked and inward in working.places("text"))


def _matters(reading: Unsure, drawing: Drawing, working: WorkingBoard) -> bool:
    """Whether another reading of this place, blank included, would give another board."""
    if reading.mark not in drawing.board.marks and (reading.mark or not reading.runners_up):
        return True
    clues = sort_marks(working.marks), working.topology.cells, working.params
    trials = (
        _worked(drawing.reread(reading, other).board, working.form) for other in (None, *reading.runners_up)
    )
    return any((sort_marks(trial.marks), trial.topology.cells, trial.params) != clues for trial in trials)


def _suggestions(reading: Unsure, drawing: Drawing, working: WorkingBoard) -> tuple[Suggestion, ...]:
    """The runners-up that are clues of this form, as changes to the board."""
    suggestions = []
    for other in reading.runners_up:
        trial = _worked(drawing.reread(reading, other).board, working.form)
        before, after = Counter(working.marks), Counter(trial.marks)
        removed, added = list(before - after), list(after - before)
        if max(len(removed), len(added)) == 1 and all(_is_clue(mark, trial) for mark in added):
            suggestions.append(Suggestion(remove=next(iter(removed), None), add=next(iter(added), None)))
    return tuple(suggestions)


def _runners_up(reading: Unsure) -> tuple[Suggestion, ...] | None:
    others = (other for other in reading.runners_up if other != reading.mark)
    return tuple(Suggestion(remove=reading.mark, add=other) for other in others) or None


def _unsure_doubt(reading: Unsure) -> Doubt:
    first = _in_words(reading.mark)
    others = " or ".join(
        dict.fromkeys(words for words in map(_in_words, reading.runners_up) if words != first)
    )
    if reading.mark is None:  # the place may well hold other marks, so it is not "blank"
        message = f"There may be {others or 'something'} here, but it is not clear"
    else:
        message = (
            "The ink here could not be read"
            if reading.mark.kind == "unknown"
            else f"Read as {first}, but not surely"
        )
        message += f": it may be {others}" if others else ""
    return Doubt(code="unsure-reading", message=f"{message}.", at=reading.at)


def _ink_doubts(marks: tuple[Mark, ...], seen: list[Doubt]) -> Iterator[Doubt]:
    doubted = {doubt.at for doubt in seen}
    for mark in marks:
        if mark.kind == "unknown" and mark.spot not in doubted:
            yield Doubt(
                code="unexplained-ink", message="There is ink here that could not be read.", at=mark.spot
            )


def _leftover_doubts(leftovers: tuple[Mark, ...]) -> Iterator[Doubt]:
    by_kind = defaultdict(list)
    for mark in leftovers:
        if mark.kind != "unknown":
            by_kind[mark.kind].append(mark)
    for first, *others in by_kind.values():
        more = f", or for {len(others)} more of its kind" if others else ""
        message = f"The genre has no use for the {_describe(first)} here{more}. This may be a variant."
        yield Doubt(code="unused-mark", message=message, at=first.spot)


def _in_words(mark: Mark | None) -> str:
    if mark is None:
        return "blank"
    name = _describe(mark)
    return f"{'the' if mark.text else 'an' if name[0] in 'aeiou' else 'a'} {name}"


def _describe(mark: Mark) -> str:
    if mark.kind == "text":
        return f"text {mark.text!r}" + (f" pointing {mark.direction}" if mark.direction else "")
    name = "erased line" if mark.kind == "erased" else mark.shape or mark.kind
    return " ".join(filter(None, (mark.color, mark.style, name)))
