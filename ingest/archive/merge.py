"""Join one archive into another. Where both have something, the target's stays."""

from dataclasses import dataclass, field
from pathlib import Path

from ingest.archive import jsonfile
from ingest.archive.anchors import match, same_problem
from ingest.archive.corrections import Correction, load_correction
from ingest.archive.deciding import now
from ingest.archive.decision import CREDITS, Decision
from ingest.archive.folder import Folder, source_key
from ingest.archive.sourcefile import IMPORTED, SourceFile
from ingest.archive.sources import is_worse, load_source, write_source
from ingest.model.document import Problem, Source
from ingest.model.errors import InputError


@dataclass
class Merged:
    sources: int = 0
    corrections: int = 0
    keys: set[str] = field(default_factory=set)  # of all the other archive's sources
    problems: list[Problem] = field(default_factory=list)


def merge_into(target: Folder, other: Folder) -> Merged:
    merged = Merged()
    for path in sorted([*other.sources.glob("[!.]*.json"), *other.corrections.glob("*/[!.]*.json")]):
        with target.writing():
            try:
                if path.parent == other.sources:
                    merged.keys.add(path.stem)
                    merged.sources += _merge_source(target, other, jsonfile.load(SourceFile, path))
                else:
                    merged.corrections += _merge_correction(target, path)
            except InputError as error:
                where = Source(input=f"{other.root.resolve().name}/{other.name(path)}")
                merged.problems.append(Problem.of(error, where))
    return merged


def _merge_source(target: Folder, other: Folder, theirs: SourceFile) -> bool:
    key = source_key(theirs.provenance.sha256)
    ours = load_source(target, key)
    if (original := other.original_file(key)) and not target.original_file(key):
        target.write(target.originals / original.name, original.read_bytes())
    if ours and not _is_better(theirs, ours):
        if lacking := _pages(theirs) - _pages(ours):
            message = (
                f"The target has its own reading of {theirs.provenance.input}, without puzzles on page "
                f"{', '.join(map(str, sorted(lacking)))}. Extract the whole file into the target."
            )
            raise InputError("merge-conflict", message)
        return False
    crops = {puzzle_id: other.crop_file(key, puzzle_id) for puzzle_id in theirs.crops}
    write_source(
        target, theirs, {puzzle_id: png.read_bytes() for puzzle_id, png in crops.items() if png.is_file()}
    )
    return True


def _pages(file: SourceFile) -> set[int]:
    return {puzzle.source.page for puzzle in file.puzzles if puzzle.source and puzzle.source.page}


def _is_better(theirs: SourceFile, ours: SourceFile) -> bool:
    is_partial = "pages" in ours.provenance.options and _pages(theirs) > _pages(ours)
    is_second_hand = ours.provenance.options == IMPORTED != theirs.provenance.options
    return is_worse(ours, theirs) or is_partial or (is_second_hand and _pages(theirs) >= _pages(ours))


def _merge_correction(target: Folder, path: Path) -> bool:
    theirs, key = jsonfile.load(Correction, path), path.parent.name
    found = _counterpart(theirs, target.corrections / key)
    if found is None:
        new = target.unused_correction_file(key, path.stem)
        if (crop := path.with_suffix(".png")).is_file():
            target.write(new.with_suffix(".png"), crop.read_bytes())
        target.write(new, jsonfile.dump(theirs))
        return True
    file, ours = found
    if theirs.decision is None or _knows(ours, theirs.decision):
        return False
    if ours.decision is None or any(map(ours.decision.says_the_same, theirs.earlier)):
        only_ours = [decision for decision in ours.history if not _knows(theirs, decision)]
        joined = theirs.but(set_aside=(*theirs.set_aside, *only_ours))  # theirs went on from ours
    elif both := _together(ours.decision, theirs.decision):
        joined = ours.then(theirs.decision).then(both)
    else:
        message = "The target has another correction of this grid, and keeps it. Review the puzzle there."
        raise InputError("merge-conflict", message)
    target.write(file, jsonfile.dump(joined))
    return True


def _knows(correction: Correction, decision: Decision) -> bool:
    return any(map(decision.says_the_same, correction.history))


def _together(ours: Decision, theirs: Decision) -> Decision | None:
    """One may have corrected the board while the other gave the setter and the date."""
    for main, other in ((ours, theirs), (theirs, ours)):
        credits = {name: value for name, value in other.details.items() if name in CREDITS}
        agree = all(main.details.get(name, value) == value for name, value in credits.items())
        if agree and other.says_the_same(Decision(details=credits)):
            return main.but(details=main.details | credits, made=now())
    return None


def _counterpart(theirs: Correction, folder: Path) -> tuple[Path, Correction] | None:
    """The target's correction of the same added grid, problem or extracted grid."""
    ours = {
        path: correction for path in sorted(folder.glob("*.json")) if (correction := load_correction(path))
    }
    if theirs.grid:
        same = [path for path, each in ours.items() if each.grid and each.grid.id == theirs.grid.id]
    elif theirs.problem:
        dismissed = {path: each.problem for path, each in ours.items() if each.problem and not each.grid}
        same = [path for path, problem in dismissed.items() if same_problem(problem, theirs.problem)]
    else:
        anchors = {path.name: each.anchor for path, each in ours.items() if not (each.grid or each.problem)}
        same = [folder / name for name in match(anchors, [theirs.anchor])]
    return (same[0], ours[same[0]]) if same else None
