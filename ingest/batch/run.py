"""Extract from many inputs, or verify many puzzles, into one document."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ingest.batch.inputs import Given
from ingest.batch.task import DEFAULT_MEMORY_MB, Failure, InProcess, Limits, Runner, Task
from ingest.model.document import Document, Problem, Puzzle, Source, Verdict
from ingest.model.errors import InputError
from ingest.pages.sniff import file_kind
from ingest.pipeline.extract import cross_check, extract_input
from ingest.pipeline.job import Input, Options, Spread
from ingest.pipeline.verify import verify_puzzle

PASSWORD_CODES = frozenset({"password-needed", "wrong-password"})

# A step is a few pages to read or a few dozen puzzles to solve.
_STEP_SECONDS = 120
_SOLVES_A_STEP = 50
_FEW_LINKS = 3
_SHORT_TEXT_BYTES = 100_000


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
    documents = dict(read_each(inputs, options, workers, watcher, _extraction))
    return join(cross_check([documents[number] for number in range(len(inputs))]))


def _extraction(source: Input, options: Options) -> Task[Document]:
    return partial(extract_input, source, options)


def read_each(
    inputs: Sequence[Given],
    options: Options,
    workers: Workers,
    watcher: Watcher,
    task_for: Callable[[Input, Options], Task[Document]],
) -> Iterator[tuple[int, Document]]:
    """Each input's number and document, as they finish. Locked files come last, when asking holds up nothing."""
    watcher.began(len(inputs))
    with workers.start(options.timeout, watcher, trivial=_is_trivial(inputs)) as runner:
        locked = {}
        for number, document in _read(inputs, runner, lambda source: task_for(source, options)):
            watcher.advanced(inputs[number].name)
            if _is_locked(document):
                locked[number] = document
            else:
                yield number, document

        known: list[str] = []  # the rounds of a contest often share a password
        for number, document in sorted(locked.items()):
            for password in _passwords(known, watcher, inputs[number].name):
                unlocking = partial(task_for, options=replace(options, password=password))  # type: ignore[call-arg]
                [(_, document)] = _read([inputs[number]], runner, unlocking)
                if not _is_locked(document):
                    known = [password]
                    break
            yield number, document


def _read(
    inputs: Sequence[Given], runner: Runner, task_for: Callable[[Input], Task[Document]]
) -> Iterator[tuple[int, Document]]:
    started: list[tuple[int, Source]] = []
    unread: list[tuple[int, Document]] = []

    def tasks() -> Iterator[Task[Document]]:
        for number, given in enumerate(inputs):
            try:
                source = given.load()
            except InputError as error:
                unread.append((number, only_a_problem(error, Source(input=given.name))))
            else:
                started.append((number, Source(input=source.name, sha256=source.sha256)))
                yield task_for(source)

    for task, outcome in runner.run(tasks()):
        number, where = started[task]
        yield number, only_a_problem(outcome, where) if isinstance(outcome, Failure) else outcome
    yield from unread


def only_a_problem(cause: InputError | Failure, where: Source) -> Document:
    return Document(problems=(Problem(code=cause.code, source=where, message=cause.message),))


def _is_locked(document: Document) -> bool:
    return any(problem.code in PASSWORD_CODES for problem in document.problems)


def _passwords(known: list[str], watcher: Watcher, name: str) -> Iterator[str]:
    yield from known
    for attempt in range(3):
        if not (password := watcher.password_for(name, again=attempt > 0)):
            return
        yield password


def _is_trivial(inputs: Sequence[Given]) -> bool:
    """A few links. A PDF or a picture never is, since it could crash its reader."""
    links = 0
    for given in inputs:
        content = given.content
        try:
            if isinstance(content, Path) and not (
                content.is_file() and content.stat().st_size < _SHORT_TEXT_BYTES
            ):
                return False
            data = given.load().data
        except (OSError, InputError):
            continue
        links += max(data.count(b"://"), 1)
        if links > _FEW_LINKS or len(data) > _SHORT_TEXT_BYTES or file_kind(data) or b"\0" in data:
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
