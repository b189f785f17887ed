"""Extract into an archive, doing only what it lacks."""

import shutil
import tempfile
import weakref
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ingest._version import version
from ingest.archive.crosscheck import cross_check_archive
from ingest.archive.filters import Filters
from ingest.archive.folder import source_key
from ingest.archive.importing import import_document
from ingest.archive.sourcefile import Provenance
from ingest.archive.sources import RUN_FAULTS, keep_original, run_faults, store_extraction
from ingest.archive.store import Archive
from ingest.batch.documents import read_document
from ingest.batch.inputs import Given
from ingest.batch.rerun import is_current, needs_the_network, no_weaker, recorded
from ingest.batch.run import Result, Watcher, Workers, read_each
from ingest.model.document import Document, Problem, Source
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pipeline.job import DEFAULT_TIMEOUT, Options


@dataclass
class Collected:
    sources: dict[str, str] = field(default_factory=dict)  # the run's inputs by key
    read: int = 0
    known: int = 0  # inputs that were in the archive already
    notes: list[str] = field(default_factory=list)  # what the user should hear of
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
    plan = _plan(run, archive, inputs, options, force=force)
    before = _verified(archive, run)
    for its_options, todo in plan.items():
        for result in read_each(todo, its_options, workers, watcher, with_crops=True):
            _store(run, archive, todo[result.number], result, its_options)
    run.problems.sort(key=lambda problem: problem.source.input or "")
    cross_check_archive(archive, run.sources)
    after = _verified(archive, run) if before else {}
    for key, count in before.items():
        if after.get(key, 0) < count:
            run.notes.append(f"{run.sources[key]} had {count:,} verified, and now has {after.get(key, 0):,}.")
    return run


def as_archive(path: Path) -> Archive:
    """For reading. A document gets an archive that lasts as long as the result does."""
    if not path.is_file():
        return Archive(path)
    given = Given.file(path)
    try:
        document = read_document(given.load())
    except InputError as error:
        raise InputError(error.code, f"{path}: {error.message}") from None
    folder = Path(tempfile.mkdtemp(prefix="puzzle-ingest-"))
    archive = Archive.create(folder)
    weakref.finalize(archive, shutil.rmtree, folder, ignore_errors=True)
    import_document(archive, document, given.load().where, DEFAULT_TIMEOUT)
    return archive


def _verified(archive: Archive, run: Collected) -> dict[str, int]:
    return {key: tally.verified for key, tally in archive.tallies(run.filters).items() if tally.verified}


def _plan(
    run: Collected, archive: Archive, inputs: Sequence[Given], options: Options, *, force: bool
) -> dict[Options, list[Given]]:
    held, lost_crops = archive.provenances(), archive.lost_crops()
    plan = defaultdict(list)
    for given in inputs:
        try:
            key = source_key(given.load().sha256)
        except InputError as error:
            run.problems.append(Problem.of(error, Source(input=given.name)))
            continue
        if key in run.sources:
            run.notes.append(f"{given.name} has the same bytes as {run.sources[key]}, and is kept once.")
            continue
        run.sources[key] = given.name
        if force or key not in held:
            plan[options].append(given)
        elif again := _options_to_read_again(run, given, held[key], options, lacks_crops=key in lost_crops):
            plan[again].append(given)
        else:
            run.known += 1
            if held[key].settled and not archive.folder.original_file(key):
                _keep_original(archive, given)
    others = {provenance.input: key for key, provenance in held.items() if key not in run.sources}
    for name in sorted(
        {given.name for todo in plan.values() for given in todo if given.is_file} & others.keys()
    ):
        older = archive.folder.source_file(others[name])
        run.notes.append(f"The archive has another {name} too. If this one replaces it, delete {older}.")
    return plan


def _options_to_read_again(
    run: Collected, given: Given, earlier: Provenance, options: Options, *, lacks_crops: bool
) -> Options | None:
    again = no_weaker(options, earlier)
    if again.genre != options.genre:
        run.notes.append(f"{given.name} keeps its earlier --genre {again.genre}. Pass --force to drop that.")
    if is_current(earlier, again) and not (lacks_crops or options.debug):
        return None
    if needs_the_network(earlier, again):
        run.notes.append(
            f"{given.name} was read with --resolve, and is left as it is. Pass that, or --force."
        )
        return None
    return replace(again, pages=None) if lacks_crops and "pages" not in earlier.options else again


def _store(run: Collected, archive: Archive, given: Given, result: Result, options: Options) -> None:
    where, document = result.source, result.extraction.document
    if not where.sha256:
        run.problems += document.problems
        return
    run.read += 1
    if result.extraction.is_import:
        del run.sources[source_key(where.sha256)]
        sources, refused = import_document(archive, document, where, options.timeout)
        run.sources |= sources
        run.problems += refused
        return
    provenance = Provenance(
        input=given.name,
        sha256=where.sha256,
        version=version(),
        options=recorded(options),
        settled=_is_settled(document, options),
    )
    # Review opens the copy without a worker's protection, so one that stopped a worker is not kept.
    if not any(problem.code in RUN_FAULTS and not problem.source.page for problem in document.problems):
        _keep_original(archive, given)
    if not store_extraction(archive.folder, provenance, result.extraction, options.pages):
        run.problems += document.problems
        run.notes.append(f"{given.name} was read worse than before, so its earlier reading stays.")


def _keep_original(archive: Archive, given: Given) -> None:
    source = given.load()
    if file_kind(source.data):
        keep_original(archive.folder, source)


def _is_settled(document: Document, options: Options) -> bool:
    unfollowed = options.resolve and any(problem.code == "unresolved-link" for problem in document.problems)
    timed_out = any(puzzle.verdict and puzzle.verdict.status == "timeout" for puzzle in document.puzzles)
    return not (unfollowed or timed_out or run_faults(document))
