"""Extract from many inputs, or verify many puzzles, into one document."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ingest.archive.sourcefile import Extraction
from ingest.batch.inputs import Given
from ingest.batch.parts import LINKS_A_PART, Part
from ingest.batch.read import read
from ingest.batch.task import DEFAULT_MEMORY_MB, Failure, InProcess, Limits, Runner, Task
from ingest.model.document import Document, Puzzle, Source, Verdict
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pipeline.extract import cross_check
from ingest.pipeline.job import Options, Spread
from ingest.pipeline.verify import verify_puzzle

PASSWORD_CODES = frozenset({"password-needed", "wrong-password"})

# A step is a few pages to read or a few dozen puzzles to solve.
_STEP_SECONDS = 120
_SOLVES_A_STEP = 50
# The most links and bytes that are read without a worker. Handing over would add a fifth to decoding.
_FEW_TO_SOLVE = 3, 100_000
_FEW_TO_DECODE = LINKS_A_PART, 5_000_000


class Watcher:
    """Hears how a run goes, and knows passwords. This one is deaf and knows none."""

    def began(self, total: int) -> None: ...

    def stepped(self, done: int, total: int) -> None: ...

    def advanced(self, name: str) -> None: ...

    def password_for(self, name: str, again: bool) -> str | None:
        return None


@dataclass(frozen=True, kw_only=True)
class Workers:
    """Where a run's work is done."""

    jobs: int | None = None  # None for the calling process
    memory_mb: int = DEFAULT_MEMORY_MB
    scheduler: str | None = None

    @contextmanager
    def start(self, timeout: float, watcher: Watcher, *, trivial: bool) -> Iterator[Runner]:
        limits = Limits(_STEP_SECONDS + _SOLVES_A_STEP * timeout, self.memory_mb)
        if self.scheduler:
            from ingest.batch.cluster import Cluster

            with closing(Cluster(self.scheduler, limits)) as cluster:
                yield cluster
        elif trivial or self.jobs is None:
            yield InProcess()
        else:
            from ingest.batch.pool import Pool

            with closing(Pool(self.jobs, limits, watcher.stepped)) as pool:
                yield pool


def extract_all(inputs: Sequence[Given], options: Options, workers: Workers, watcher: Watcher) -> Document:
    """The order is that of the inputs, however many workers there are."""
    results = sorted(read_each(inputs, options, workers, watcher), key=lambda result: result.number)
    return join(cross_check([result.extraction.document for result in results]))


class Result(NamedTuple):
    number: int
    source: Source  # without a hash if the input could not be opened
    extraction: Extraction


def read_each(
    inputs: Sequence[Given], options: Options, workers: Workers, watcher: Watcher, *, with_crops: bool = False
) -> Iterator[Result]:
    """As they finish. Locked files come last, when asking for a password holds up nothing else."""
    watcher.began(len(inputs))
    # Someone who sets a limit on memory wants it kept, and only a worker can be held to one.
    only_decoding = not (options.verify or options.resolve) and workers.memory_mb == DEFAULT_MEMORY_MB
    trivial = _is_trivial(inputs, *(_FEW_TO_DECODE if only_decoding else _FEW_TO_SOLVE))
    with workers.start(options.timeout, watcher, trivial=trivial) as runner:
        locked = {}
        for result in _read(runner, enumerate(inputs), options, with_crops):
            watcher.advanced(inputs[result.number].name)
            if _is_locked(result):
                locked[result.number] = result
            else:
                yield result

        known: list[str] = []  # the rounds of a contest often share a password
        for number, result in sorted(locked.items()):
            for password in _passwords(known, watcher, inputs[number].name):
                [result] = _read(
                    runner, [(number, inputs[number])], replace(options, password=password), with_crops
                )
                if not _is_locked(result):
                    known = [password]
                    break
            yield result


def _read(
    runner: Runner, inputs: Iterable[tuple[int, Given]], options: Options, with_crops: bool
) -> Iterator[Result]:
    started: list[tuple[int, Source]] = []
    unopened: list[Result] = []

    def tasks() -> Iterator[Task[Extraction | list[Part]]]:
        for number, given in inputs:
            try:
                source = given.load()
            except InputError as error:
                where = Source(input=given.name)
                unopened.append(Result(number, where, Extraction(Document.of_error(error, where))))
            else:
                started.append((number, source.where))
                yield partial(read, source, options, with_crops)

    long_lists = []
    for task, outcome in runner.run(tasks()):
        number, where = started[task]
        if isinstance(outcome, list):
            long_lists.append((number, where, outcome))
        elif isinstance(outcome, Failure):
            yield Result(number, where, Extraction(Document.of_error(outcome, where)))
        else:
            yield Result(number, where, outcome)
    for number, where, parts in long_lists:
        yield Result(number, where, Extraction(_read_parts(runner, parts)))
    yield from unopened


def _read_parts(runner: Runner, parts: Sequence[Part]) -> Document:
    read = {
        number: parts[number].lost_to(outcome) if isinstance(outcome, Failure) else outcome
        for number, outcome in runner.run(parts)
    }
    return join([read[number] for number in sorted(read)])


def _is_locked(result: Result) -> bool:
    return any(problem.code in PASSWORD_CODES for problem in result.extraction.document.problems)


def _passwords(known: list[str], watcher: Watcher, name: str) -> Iterator[str]:
    yield from known
    for attempt in range(3):
        if not (password := watcher.password_for(name, again=attempt > 0)):
            return
        yield password


def _is_trivial(inputs: Sequence[Given], most_links: int, most_bytes: int) -> bool:
    """A few links. A PDF or a picture never is, since it could crash its reader."""
    links = size = 0
    for given in inputs:
        content = given.content
        try:
            if isinstance(content, Path) and not (content.is_file() and content.stat().st_size < most_bytes):
                return False
            data = given.load().data
        except (OSError, InputError):
            continue
        links += max(data.count(b"://"), 1)
        size += len(data)
        if links > most_links or size > most_bytes or file_kind(data) or b"\0" in data:
            return False
    return True


def join(documents: Sequence[Document]) -> Document:
    return Document(
        publications=tuple(entry for document in documents for entry in document.publications),
        puzzles=tuple(entry for document in documents for entry in document.puzzles),
        problems=tuple(entry for document in documents for entry in document.problems),
    )


def verify_all(document: Document, timeout: float, workers: Workers, watcher: Watcher) -> Document:
    """A puzzle that breaks the solver gets the verdict `error`, and the others are judged as usual."""
    puzzles = list(document.puzzles)
    watcher.began(len(puzzles))
    with workers.start(timeout, watcher, trivial=len(puzzles) <= 1) as runner:
        for number, outcome in runner.run(partial(_verify, puzzle, timeout) for puzzle in document.puzzles):
            if isinstance(outcome, Failure):
                outcome = puzzles[number].but(verdict=Verdict(status="error", reason=outcome.message))
            puzzles[number] = outcome
            watcher.advanced(outcome.label or "")
    return document.but(puzzles=puzzles)


def _verify(puzzle: Puzzle, timeout: float, spread: Spread) -> Puzzle:
    return verify_puzzle(puzzle, timeout)
