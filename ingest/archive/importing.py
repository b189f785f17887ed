"""Take a document that was written earlier into an archive. Each puzzle goes under its own source."""

from collections import defaultdict

from ingest._version import version
from ingest.archive.deciding import decide
from ingest.archive.decision import CREDITS, Decision
from ingest.archive.folder import source_key
from ingest.archive.held import Held
from ingest.archive.judging import fingerprint_of
from ingest.archive.sourcefile import IMPORTED, Provenance, SourceFile, is_id, is_sha256
from ingest.archive.sources import load_source, write_source
from ingest.archive.store import Archive
from ingest.model.document import Document, Problem, Puzzle, Source
from ingest.pipeline.identity import occurrence_id


def import_document(
    archive: Archive, document: Document, where: Source, timeout: float
) -> tuple[dict[str, str], list[Problem]]:
    """`where` is the document's own file. Gives the sources' names by key, and what could not be taken."""
    puzzles: dict[str, dict[str, Puzzle]] = defaultdict(dict)
    problems = defaultdict(list)
    for number, puzzle in enumerate(document.puzzles, 1):
        source = (
            puzzle.source
            if puzzle.source and is_sha256(puzzle.source.sha256)
            else _within(where, puzzle, number)
        )
        its = puzzles[source.sha256 or ""]
        is_usable = source == puzzle.source and is_id(puzzle.id) and puzzle.id not in its
        its_id = (is_usable and puzzle.id) or occurrence_id(source.but(line=number))
        its[its_id] = puzzle.but(
            id=its_id, source=source, fingerprint=puzzle.fingerprint or fingerprint_of(puzzle)
        )
    for problem in document.problems:
        problems[(problem.source if is_sha256(problem.source.sha256) else where).sha256 or ""].append(problem)

    names, refused = {}, []
    for sha256 in {**puzzles, **problems}:
        sources = [
            *(each.source for each in puzzles[sha256].values()),
            *(each.source for each in problems[sha256]),
        ]
        named = (source.input for source in sources if source)
        name = (where.input if sha256 == where.sha256 else next(named)) or "document"
        provenance = Provenance(input=name, sha256=sha256, version=version(), options=IMPORTED, settled=False)
        publications = tuple(each for each in document.publications if each.input == name)
        new = SourceFile(provenance=provenance, publications=publications, problems=tuple(problems[sha256]))
        taken = _store(archive, new, puzzles[sha256])
        _keep_approvals(archive, taken, timeout)
        refused += _differing(
            archive, [each for key, each in puzzles[sha256].items() if key not in taken], where
        )
        names[source_key(sha256)] = name
    return names, refused


def _within(where: Source, puzzle: Puzzle, number: int) -> Source:
    """A puzzle that names no source has the document for one."""
    return where.but(line=number, url=puzzle.source and puzzle.source.url)


def _store(archive: Archive, new: SourceFile, puzzles: dict[str, Puzzle]) -> dict[str, Puzzle]:
    """Gives the puzzles that the archive lacked. It keeps its own, which may have crops and corrections."""
    with archive.folder.writing():
        old = load_source(archive.folder, source_key(new.provenance.sha256))
        if old and old.provenance.options == IMPORTED:
            new = old.but(
                problems=(*old.problems, *(each for each in new.problems if each not in old.problems))
            )
        base = old if old and old.provenance.options != IMPORTED else new
        have = {puzzle.id for puzzle in base.puzzles}
        taken = {its_id: puzzle for its_id, puzzle in puzzles.items() if its_id not in have}
        write_source(archive.folder, base.but(puzzles=(*base.puzzles, *taken.values())), {})
    return taken


def _keep_approvals(archive: Archive, taken: dict[str, Puzzle], timeout: float) -> None:
    """As corrections, so that they outlive an extraction of the source itself."""

    def approval(held: Held) -> Decision:
        puzzle = taken[held.id]
        credits = {name: value for name in CREDITS if (value := getattr(puzzle, name)) is not None}
        return (
            held.decision if held.correction else Decision(details=credits).with_board(puzzle, puzzle.doubts)
        )

    if approved := [its_id for its_id, puzzle in taken.items() if puzzle.checks.get("review") == "pass"]:
        decide(archive, approved, approval, timeout)


def _differing(archive: Archive, puzzles: list[Puzzle], where: Source) -> list[Problem]:
    shown = {entry.id: entry.fingerprint for entry in archive.entries()} if puzzles else {}
    return [
        Problem(
            code="merge-conflict",
            source=where,
            message=f"The archive has another board for {puzzle.id}, and keeps it. Review it there.",
        )
        for puzzle in puzzles
        if shown.get(puzzle.id or "", puzzle.fingerprint) != puzzle.fingerprint
    ]
