"""Gives the shapes on a variant Sudoku their meanings, from its data, its heading and its rules."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ingest.checks.solution import MEANING_GUESSED
from ingest.checks.wording import wording_doubt
from ingest.genres import Genre
from ingest.geometry import Place, touching
from ingest.identify.constrained import SUDOKU
from ingest.identify.sudoku import areas, frame, lines, ornaments, signs
from ingest.identify.sudoku.claiming import Claiming
from ingest.identify.sudoku.strokes import Join
from ingest.identify.sudoku.terms import constraints
from ingest.identify.sudoku.wording import NEGATIVES, Stated, StatedRules, read_wording
from ingest.identify.variants import Changes
from ingest.model.board import Board
from ingest.model.claims import UNKNOWN_VARIANT
from ingest.model.document import Doubt
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.notation.forms import Cages, Form, GivenPaths, Text
from ingest.notation.interpret.frame import crop_erased_margins, crop_to_bold_frame
from ingest.notation.interpret.working import moved

MISSING_MARKS = "missing-marks"

_ARTWORK = Doubt(code=MEANING_GUESSED, message="Shapes that lie where no clue could were taken for artwork.")
_NO_REGIONS = Doubt(
    code=MISSING_MARKS, message="The borders make no Sudoku's regions, so a clue on an edge may be misread."
)
_OTHER_REGIONS = {"deficit", "no-boxes", UNKNOWN_VARIANT}
_FEWEST_LETTERS = 0.3  # of the givens: fewer are more likely misread digits


@dataclass(frozen=True)
class Meanings:
    drawing: Drawing
    changes: Changes
    doubts: tuple[Doubt, ...] = ()


def readings(genre: Genre, draft: Draft, changes: Changes) -> Iterator[Meanings]:
    """First what the source says, and then some guesses at what it leaves open."""
    claims, board = draft.claims, draft.drawing.board
    size = _claiming(genre, board, {}, may_guess=False).grid.rows
    is_read = genre.id != SUDOKU or claims.rules_judged
    wording = (
        StatedRules(doubted=list(changes.leftover)) if is_read else read_wording(claims, genre, board, size)
    )
    named = set(changes.variants)
    if claims.leftover and claims.leftover not in wording.doubted:
        wording.doubted.insert(0, claims.leftover)
    wording.other_variants |= named - constraints().keys()
    for name in sorted(named & constraints().keys()):
        if (usual := constraints()[name].same_as) in wording.stated.keys() - named:
            wording.stated[name] = wording.stated.pop(usual or "")
    heading = Stated(claims.heading or claims.title or "")
    wording.stated = dict.fromkeys(sorted(named & constraints().keys()), heading) | wording.stated

    yield (first := _reading(genre, draft, wording))
    guesses = [(wording, True, Join.ENDS), (wording, False, Join.NOTHING), (wording, False, Join.CROSSINGS)]
    # A contest often means that all such marks are given, unless it says otherwise.
    is_open = not re.search(r"not (?:all|every|necessarily)|no negative", claims.rules or "", re.IGNORECASE)
    if negatives := {NEGATIVES[name]: Stated() for name in wording.stated if name in NEGATIVES and is_open}:
        guesses.append((replace(wording, stated=wording.stated | negatives), False, Join.ENDS))
    if hoped := wording.with_likely():
        guesses.append((hoped, False, Join.ENDS))
    seen = [(first.drawing.board, first.changes.variants)]
    for said, may_guess, join in guesses:
        guess = _reading(genre, draft, said, may_guess=may_guess, join=join)
        if (key := (guess.drawing.board, guess.changes.variants)) not in seen:
            seen.append(key)
            new = sorted(set(guess.changes.variants) - set(first.changes.variants))
            yield replace(guess, doubts=guess.doubts or (_guess_doubt(new),))


def _claiming(genre: Genre, board: Board, stated: Mapping[str, Stated], *, may_guess: bool) -> Claiming:
    """Outside clues may be drawn in a margin of cells."""
    claiming = Claiming(board, genre.form + Form(Text(on=Place.OUTSIDE)), stated, may_guess=may_guess)
    crop_erased_margins(claiming)
    if max(map(len, claiming.grid.regions(claiming.places("border"))), default=0) > claiming.grid.rows:
        crop_to_bold_frame(claiming)
    return claiming


def _reading(
    genre: Genre, draft: Draft, wording: StatedRules, *, may_guess: bool = False, join: Join = Join.ENDS
) -> Meanings:
    drawn = draft.drawing.board
    board = _claiming(genre, drawn, wording.stated, may_guess=may_guess)
    own = [] if genre.id == SUDOKU else [mark for mark in board.marks if genre.form.accepts(mark, board.grid)]
    board.remove(own)
    ornaments.ignore_before_claiming(board, wording, is_link=bool(draft.source.url))
    _claim(board, wording, join)
    # Setters tint cells for show. Rules that are understood to the last word would have spoken of a clue.
    has_rules = draft.source.url and draft.claims.rules and UNKNOWN_VARIANT not in wording.other_variants
    if has_rules and not wording.doubted:
        board.ignore("shade", bool)
    has_artwork = has_rules and ornaments.ignore_artwork(board)
    board.add(own)
    variants, doubts = _variants(board, draft, wording)
    doubts += [_ARTWORK] if has_artwork else []
    form = genre.form_for(variants)
    # Left as they are, these would be taken for the one kind of line or cage that the form has.
    if form.of_kind(GivenPaths):
        board.change("path", lambda mark: not (mark.meaning or mark.style), meaning="line")
    if form.of_kind(Cages) and "killer" not in variants:
        board.change("cage", lambda mark: not mark.meaning, meaning="cage")
    back = -board.offset[0], -board.offset[1]
    marks, ignored = ([moved(m, back) if any(back) else m for m in ms] for ms in (board.marks, board.ignored))
    if board.guessed:
        doubts.append(_guess_doubt(sorted(set(board.guessed))))
    changes = Changes(tuple(sorted(variants)), tuple(wording.doubted))
    return Meanings(
        replace(draft.drawing, board=drawn.but(marks=marks, ignored=ignored)), changes, tuple(doubts)
    )


def _claim(board: Claiming, wording: StatedRules, join: Join) -> None:
    """Each step takes its shapes from those after it: a bulb is no odd circle."""
    frame.claim_borders(board)
    frame.claim_deficit(board)
    frame.claim_diagonals(board)
    frame.claim_outside(board)
    signs.claim_chevrons(board)
    lines.claim_lines(board, join)
    signs.claim_vertices(board)
    signs.claim_edges(board)
    areas.claim_cages(board)
    areas.claim_cells(board)
    areas.claim_shading(board)
    ornaments.ignore_unclaimed(board, wording)
    givens = [mark.text or "" for mark in board.drawn("text", lambda m: m.at in board.grid and not m.slot)]
    letters = sum(text.isalpha() for text in givens)
    # From ten rows on, one sign for each digit needs a 0 or letters.
    is_spelt = board.grid.rows == len({*givens}) > 9 and all(len(text) == 1 for text in givens)
    if (is_spelt or letters > _FEWEST_LETTERS * len(givens)) and "cipher" not in wording.other_variants:
        board.stated.setdefault("alphabet", Stated())
    elif "0" in givens and str(board.grid.rows) not in givens:
        board.rules_among("alphabet")


def _variants(board: Claiming, draft: Draft, wording: StatedRules) -> tuple[set[str], list[Doubt]]:
    """A rule that finds none of its marks is a doubt: on a page they may have been missed."""
    variants, doubts = set(wording.other_variants), []
    has_negative = any("negative" in name or name == "non-consecutive" for name in board.stated)
    for name, said in board.stated.items():
        constraint = constraints()[name]
        if not constraint.marks or name == "battenburg" or board.has_marks(name):
            variants.add(name)
        elif UNKNOWN_VARIANT in variants or (has_negative and name in NEGATIVES):
            variants.update({name}.intersection(draft.claims.variants))
        elif draft.source.url and name not in draft.claims.variants:
            # Setters paste in rules that they don't use. Where no other has marks, this is the puzzle's.
            doubts += [] if any(map(board.has_marks, board.stated)) else [wording_doubt(said.sentence)]
        else:
            variants.add(name)
            message = f"The rules speak of {constraint.names[0]}, but none of its marks was found."
            doubts.append(Doubt(code=MISSING_MARKS, message=message))
    regions = board.grid.regions(board.places("border"))
    has_marks = any(constraints()[name].marks for name in board.stated)
    is_whole = {len(region) for region in regions} == {board.grid.rows} and all(
        not any({*touching(edge)} <= {*region} for region in regions) for edge in board.places("border")
    )
    if (
        draft.claims.genre == SUDOKU
        and has_marks
        and not (draft.source.url or is_whole or variants & _OTHER_REGIONS)
    ):
        doubts.append(_NO_REGIONS)
    if "kropki-negative" in variants:
        # It is written as its two halves, of which a puzzle with white dots alone may mean only one.
        colors = {mark.color for mark in board.of_kind("symbol") if board.is_on(mark, Place.EDGE)}
        words = f"{draft.claims.heading} {draft.claims.rules}".lower()
        halves = {"non-consecutive": ("white", "consecutive"), "negative-ratio": ("black", "ratio")}
        meant = {
            name
            for name, (color, word) in halves.items()
            if color in colors or color in words or word in words
        }
        variants = variants - {"kropki-negative"} | (meant or set(halves))
    return variants, doubts


def unclaimed_ink(variants: Collection[str]) -> tuple[Doubt, ...]:
    """For a page with a mark left over. Where the words name its clues, that is likelier one misread."""
    if UNKNOWN_VARIANT in variants or not any(
        constraints()[v].marks for v in constraints().keys() & variants
    ):
        return ()
    message = "A mark fits none of the constraints that are named, so a clue may be misread."
    return (Doubt(code=MISSING_MARKS, message=message),)


def _guess_doubt(names: Sequence[str]) -> Doubt:
    what = f"which marks are {', '.join(names)}" if names else "whether lines that meet are one"
    return Doubt(code=MEANING_GUESSED, message=f"The source does not say {what}, so that was guessed.")
