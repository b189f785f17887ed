"""Join one archive into another. Where both have something, the target's stays."""

from dataclasses import dataclass, field
from pathlib import Path

from ingest.archive import jsonfile
from ingest.archive.corrections import Correction, match
from ingest.archive.folder import Folder, source_key
from ingest.archive.sourcefile import SourceFile
from ingest.archive.sources import is_worse, load_source, write_source
from ingest.model.document import Problem, Source
from ingest.model.errors import InputError


@dataclass
class Merged:
    sources: int = 0
    corrections: int = 0
    problems: list[Problem] = field(default_factory=list)


def merge_into(target: Folder, other: Folder) -> Merged:
    merged = Merged()
    for path in sorted([*other.sources.glob("[!.]*.json"), *other.corrections.glob("*/[!.]*.json")]):
        with target.writing():
            try:
                if path.parent == other.sources:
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
    if ours and not (is_worse(ours, theirs) or _reads_more_pages(theirs, ours)):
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


def _reads_more_pages(theirs: SourceFile, ours: SourceFile) -> bool:
    return "pages" in ours.provenance.options and _pages(theirs) > _pages(ours)


def _merge_correction(target: Folder, path: Path) -> bool:
    theirs, key = jsonfile.load(Correction, path), path.parent.name
    ours = _readable_corrections(target.corrections / key)
    for name in match({name: correction.anchor for name, correction in ours.items()}, [theirs.anchor]):
        if theirs.decision in (*ours[name].earlier, ours[name].decision):
            return False
        if ours[name].decision not in theirs.earlier:
            message = "The target has another correction of this grid, and keeps it. Review the puzzle there."
            raise InputError("merge-conflict", message)
        target.write(target.corrections / key / name, jsonfile.dump(theirs))  # theirs went on from ours
        return True
    target.write(target.unused_correction_file(key, path.stem), jsonfile.dump(theirs))
    return True


def _readable_corrections(folder: Path) -> dict[str, Correction]:
    corrections = {}
    for path in folder.glob("*.json"):
        try:
            corrections[path.name] = jsonfile.load(Correction, path)
        except InputError:
            continue  # the target's own listing reports it
    return corrections
