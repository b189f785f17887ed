"""Extract into an archive, doing only what it lacks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ingest._version import version
from ingest.archive.filters import Filters
from ingest.archive.folder import source_key
from ingest.archive.sourcefile import Provenance
from ingest.archive.sources import revise_sources, store_reading
from ingest.archive.store import Archive
from ingest.batch.inputs import Given
from ingest.batch.run import PASSWORD_CODES, Watcher, Workers, read_each
from ingest.model.document import Document, Problem, Source
from ingest.model.errors import InputError
from ingest.pipeline.extract import cross_check
from ingest.pipeline.job import Options

# Problems that lie with the run and not with the file, so that the next run tries again.
_PASSING = PASSWORD_CODES | {
    "worker-crashed",
    "time-limit",
    "memory-limit",
    "cluster-failed",
    "tesseract-missing",
    "tesseract-failed",
    "tesseract-timeout",
}


@dataclass
class Collected:
    sources: dict[str, str] = field(default_factory=dict)  # the run's inputs by key
    read: int = 0  # the others were in the archive already
    copies: list[tuple[str, str]] = field(
        default_factory=list
    )  # an input, and the earlier one with its bytes
    changed: list[tuple[str, str]] = field(default_factory=list)  # an input, and the key of its namesake
    problems: list[Problem] = field(default_factory=list)  # those that the archive does not hold

    @property
    def filters(self) -> Filters:
        return Filters(source_keys=frozenset(self.sources))


def collect(
    archive: Archive,
    inputs: Sequence[Given],
    options: Options,
    workers: Workers,
    watcher: Watcher,
    *,
    force: bool,
) -> Collected:
    """Each source is stored as soon as it is read, so a run that is stopped loses only what was in hand."""
    run = Collected()
    todo = _plan(run, archive.provenances(), inputs, options, force=force or options.debug is not None)
    for number, where, reading in read_each(todo, options, workers, watcher, with_crops=True):
        document = reading.document
        if where.sha256:
            provenance = Provenance(
                input=todo[number].name,
                sha256=where.sha256,
                version=version(),
                options=_recorded(options),
                settled=_is_settled(document, options),
            )
            run.read += 1
            if store_reading(archive.folder, provenance, reading, options.pages):
                continue
        run.problems += document.problems
    run.problems.sort(key=lambda problem: problem.source.input or "")
    if archive.entries(Filters(source_keys=frozenset(run.sources), roles=("solution",))):
        revise_sources(archive.folder, list(run.sources), cross_check)
    return run


def _plan(
    run: Collected, held: dict[str, Provenance], inputs: Sequence[Given], options: Options, *, force: bool
) -> list[Given]:
    todo = []
    for given in inputs:
        try:
            key = source_key(given.load().sha256)
        except InputError as error:
            run.problems.append(Problem.of(error, Source(input=given.name)))
            continue
        if key in run.sources:
            run.copies.append((given.name, run.sources[key]))
            continue
        run.sources[key] = given.name
        if force or key not in held or not _is_current(held[key], options):
            todo.append(given)
    others = {provenance.input: key for key, provenance in held.items() if key not in run.sources}
    files = {given.name for given in todo if given.is_file}
    run.changed = [(name, others[name]) for name in sorted(files & others.keys())]
    return todo


def _is_current(provenance: Provenance, options: Options) -> bool:
    return provenance.settled and (provenance.version, provenance.options) == (version(), _recorded(options))


def _recorded(options: Options) -> dict[str, Any]:
    """The options that change a reading. The password does not, and must not be kept."""
    recorded = {
        "genre": options.genre,
        "verify": options.verify,
        "pages": None if options.pages is None else sorted(options.pages),
        "timeout": float(options.timeout),
        "resolve": options.resolve,
    }
    return {name: value for name, value in recorded.items() if value is not None}


def _is_settled(document: Document, options: Options) -> bool:
    codes = {problem.code for problem in document.problems}
    codes |= {doubt.code for puzzle in document.puzzles for doubt in puzzle.doubts}
    unfollowed = options.resolve and "unresolved-link" in codes
    return not (unfollowed or codes & _PASSING)
