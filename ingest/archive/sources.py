"""Put readings into an archive. A source's JSON follows its crops, so it is there whole or not at all."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePosixPath

from ingest.archive import jsonfile
from ingest.archive.anchors import problem_id
from ingest.archive.folder import Folder, source_key
from ingest.archive.judging import keeping_verdict
from ingest.archive.sourcefile import Extraction, Provenance, SourceFile
from ingest.model.document import Document, Source
from ingest.model.errors import InputError
from ingest.pipeline.job import Input

# Problems that lie with the run and not with the file, so that the next run tries again.
RUN_FAULTS = frozenset(
    {
        *("password-needed", "wrong-password"),
        *("worker-crashed", "time-limit", "memory-limit", "cluster-failed"),
        *("tesseract-missing", "tesseract-failed", "tesseract-timeout", "tesseract-language"),
    }
)


def run_faults(document: Document) -> set[str]:
    codes = {problem.code for problem in document.problems}
    return codes.union(doubt.code for puzzle in document.puzzles for doubt in puzzle.doubts) & RUN_FAULTS


def load_source(folder: Folder, key: str) -> SourceFile | None:
    """None for one that is missing or damaged."""
    try:
        return jsonfile.load(SourceFile, folder.source_file(key))
    except InputError:
        return None


def store_extraction(
    folder: Folder, provenance: Provenance, extraction: Extraction, pages: Collection[int] | None
) -> bool:
    """False when the run went wrong and an earlier reading stays. Unread pages keep their puzzles."""
    document = extraction.document
    new = SourceFile(
        provenance=provenance,
        publications=document.publications,
        puzzles=document.puzzles,
        problems=document.problems,
        crops={name: crop.box for name, crop in extraction.crops.items()},
    )
    with folder.writing():
        if old := load_source(folder, source_key(provenance.sha256)):
            if is_worse(new, old):
                return False
            before = {puzzle.id: puzzle for puzzle in old.puzzles}
            new = new.but(puzzles=[keeping_verdict(each, before.get(each.id, each)) for each in new.puzzles])
            if pages is not None:
                new = _with_other_pages(new, old, pages)
        write_source(folder, new, {name: crop.png for name, crop in extraction.crops.items()})
    return True


def is_worse(new: SourceFile, old: SourceFile) -> bool:
    failed = bool(new.problems) and not new.puzzles
    unfollowed = any(
        problem.code == "unresolved-link" and problem not in old.problems for problem in new.problems
    )
    return bool(old.puzzles) and (failed or unfollowed or bool(run_faults(new) and not run_faults(old)))


def keep_original(folder: Folder, source: Input) -> None:
    """Review shows its pages, and reads the grids that a person points out on them."""
    key, suffix = source_key(source.sha256), PurePosixPath(source.name).suffix.lower()
    name = key + (suffix if suffix[1:].isalnum() and suffix.isascii() else ".bin")
    with folder.writing():
        folder.write(folder.original_file(key) or folder.originals / name, source.data)


def write_source(folder: Folder, file: SourceFile, pngs: Mapping[str, bytes]) -> None:
    """Call within `folder.writing`."""
    key = source_key(file.provenance.sha256)
    for name, png in pngs.items():
        folder.write(folder.crop_file(key, name), png)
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
    for file, document in zip(files.values(), revised, strict=True):
        if document != file.document():
            replace_source(folder, file, file.but(puzzles=document.puzzles, problems=document.problems))


def replace_source(folder: Folder, old: SourceFile, new: SourceFile) -> None:
    """Unless another run has just replaced it."""
    with folder.writing():
        if load_source(folder, source_key(old.provenance.sha256)) == old:
            write_source(folder, new, {})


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
    pictured = {*(puzzle.id for puzzle in kept), *map(problem_id, problems)}
    crops = {name: box for name, box in old.crops.items() if name in pictured} | new.crops
    return new.but(
        puzzles=sorted([*kept, *new.puzzles], key=lambda puzzle: page(puzzle.source)),
        problems=sorted([*problems, *new.problems], key=lambda problem: page(problem.source)),
        crops=dict(sorted(crops.items())),
    )
