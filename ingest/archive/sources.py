"""Put readings into an archive. A source's JSON follows its crops, so it is there whole or not at all."""

from collections.abc import Callable, Collection, Mapping, Sequence

from ingest.archive import jsonfile
from ingest.archive.folder import Folder, source_key
from ingest.archive.sourcefile import Extraction, Provenance, SourceFile
from ingest.model.document import Document, Source
from ingest.model.errors import InputError


def load_source(folder: Folder, key: str) -> SourceFile | None:
    """None for one that is missing or damaged."""
    try:
        return jsonfile.load(SourceFile, folder.source_file(key))
    except InputError:
        return None


def store_reading(
    folder: Folder, provenance: Provenance, reading: Extraction, pages: Collection[int] | None
) -> bool:
    """False when the run went wrong and an earlier reading stays. Unread pages keep their puzzles."""
    document = reading.document
    new = SourceFile(
        provenance=provenance,
        publications=document.publications,
        puzzles=document.puzzles,
        problems=document.problems,
        crops={puzzle_id: crop.box for puzzle_id, crop in reading.crops.items()},
    )
    with folder.writing():
        if old := load_source(folder, source_key(provenance.sha256)):
            if is_worse(new, old):
                return False
            if pages is not None:
                new = _with_other_pages(new, old, pages)
        write_source(folder, new, {puzzle_id: crop.png for puzzle_id, crop in reading.crops.items()})
    return True


def is_worse(new: SourceFile, old: SourceFile) -> bool:
    failed = bool(new.problems) and not new.puzzles
    return bool(old.puzzles) and (failed or (old.provenance.settled and not new.provenance.settled))


def write_source(folder: Folder, file: SourceFile, pngs: Mapping[str, bytes]) -> None:
    """Call within `folder.writing`."""
    key = source_key(file.provenance.sha256)
    for puzzle_id, png in pngs.items():
        folder.write(folder.crop_file(key, puzzle_id), png)
    folder.write(folder.source_file(key), jsonfile.dump(file))
    for crop in list((folder.crops / key).glob("*.png")):
        if crop.stem not in file.crops:
            folder.remove(crop)


def revise_sources(
    folder: Folder, keys: Sequence[str], revise: Callable[[list[Document]], list[Document]]
) -> None:
    """Pass these sources' documents through `revise` together, and write those that it changes."""
    files = {key: file for key in keys if (file := load_source(folder, key))}
    revised = revise([file.document() for file in files.values()])
    for (key, file), document in zip(files.items(), revised, strict=True):
        if document != file.document():
            with folder.writing():
                if load_source(folder, key) == file:  # otherwise another run has just replaced it
                    write_source(folder, file.but(puzzles=document.puzzles, problems=document.problems), {})


def _with_other_pages(new: SourceFile, old: SourceFile, pages: Collection[int]) -> SourceFile:
    def page(source: Source | None) -> int:
        return (source and source.page) or 0

    def elsewhere(source: Source | None) -> bool:
        return page(source) not in (0, *pages)

    fresh = {puzzle.id for puzzle in new.puzzles}
    kept = [puzzle for puzzle in old.puzzles if elsewhere(puzzle.source) and puzzle.id not in fresh]
    problems = [
        problem for problem in old.problems if elsewhere(problem.source) and problem not in new.problems
    ]
    crops = {puzzle.id: old.crops[puzzle.id] for puzzle in kept if puzzle.id in old.crops} | new.crops
    return new.but(
        puzzles=sorted([*kept, *new.puzzles], key=lambda puzzle: page(puzzle.source)),
        problems=sorted([*problems, *new.problems], key=lambda problem: page(problem.source)),
        crops=dict(sorted(crops.items())),
    )
