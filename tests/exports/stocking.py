"""Archives of puzzles that a test describes."""

from ingest.archive.sourcefile import Extraction, Provenance
from ingest.archive.sources import store_extraction
from ingest.archive.store import Archive
from ingest.genres import find_genre
from ingest.model.document import Document, Puzzle, Source
from ingest.pipeline.verify import verify_puzzle

SHA = "cd" * 32
MARKUP = '</title></svg><img src=x onerror="window.ran=1"><script>window.ran=1</script>&amp;{{7*7}}'
ESCAPES = "\x1b[31m\x1b]0;title\x07\x9b2J\u202e\x00"


def judged(name, genre, board=None, **fields):
    """The genre's example, unless a board is given."""
    return verify_puzzle(
        Puzzle(id=name, genre=genre, board=board or find_genre(genre).example(), **fields), 60
    )


def stock(path, *puzzles, publications=()):
    """Each puzzle gets a page of its own."""
    archive = Archive.create(path)
    placed = [
        puzzle.but(
            source=puzzle.source or Source(input="set.pdf", sha256=SHA, page=page, bbox=(0, 0, 90, 90))
        )
        for page, puzzle in enumerate(puzzles, 1)
    ]
    provenance = Provenance(input="set.pdf", sha256=SHA, version="1", options={}, settled=True)
    store_extraction(
        archive.folder, provenance, Extraction(Document(puzzles=placed, publications=publications)), None
    )
    return archive
