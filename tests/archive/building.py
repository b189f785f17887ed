"""Readings made by hand, and a look at an archive's files."""

from ingest.archive.sourcefile import Crop, Extraction, Provenance
from ingest.archive.sources import store_extraction
from ingest.archive.store import Archive
from ingest.batch.collect import collect
from ingest.batch.inputs import find_inputs
from ingest.batch.run import Watcher, Workers
from ingest.curation.curator import Curator
from ingest.model.document import Document, Doubt, Puzzle, Source
from ingest.notation.sketch import sketch
from ingest.pipeline.job import Options

SHA = "ab" * 32
MISREAD, RIGHT = sketch(". . .\n. #1 .\n. . ."), sketch(". . .\n. #4 .\n. . .")


def grid(name, page=1, left=100):
    source = Source(input="round.pdf", sha256=SHA, page=page, bbox=(left, 100, left + 90, 190))
    return Puzzle(
        id=name, genre="akari", source=source, board=MISREAD, doubts=[Doubt(code="faint", message="?")]
    )


def store(archive, *puzzles, problems=(), pages=None, settled=True):
    options = {"pages": sorted(pages)} if pages else {}
    provenance = Provenance(input="round.pdf", sha256=SHA, version="1", options=options, settled=settled)
    crops = {
        puzzle.id: Crop(puzzle.id.encode(), puzzle.source.bbox) for puzzle in puzzles if puzzle.source.bbox
    }
    reading = Extraction(Document(puzzles=puzzles, problems=problems), crops)
    return store_extraction(archive.folder, provenance, reading, pages)


def curator(archive):
    return Curator(archive.folder.root)


def fill(path, *inputs, force=False, **options):
    archive = Archive.create(path)
    return collect(archive, find_inputs(inputs).inputs, Options(**options), Workers(), Watcher(), force=force)


def files(root):
    """The cache is no part of an archive's content."""
    paths = (path for path in root.rglob("*") if path.is_file() and ".cache" not in path.parts)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
