"""The commands that change what an archive says of its puzzles."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ingest.archive.filters import Filters
from ingest.cli.filters import ArchivePath, with_filters
from ingest.cli.options import Timeout
from ingest.cli.report import print_entries
from ingest.cli.terminal import count, note, plain, print_table
from ingest.pipeline.job import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from ingest.curation.curator import Curator

OneId = Annotated[str, typer.Argument(metavar="ID", help="An id from `list`, or its start.")]
Ids = Annotated[list[str] | None, typer.Argument(metavar="[ID...]", help="Ids from `list`, or their starts.")]
Everything = Annotated[bool, typer.Option("--all", help="Every puzzle, where no id or filter is given.")]


def curator_of(path: Path, timeout: float = DEFAULT_TIMEOUT, password: str | None = None) -> "Curator":
    from ingest.curation.curator import Curator

    return Curator(path, timeout=timeout, password=password)


def report(path: Path, ids: Sequence[str], done: str = "changed", way_back: str = "undo") -> None:
    """The puzzles as they now stand."""
    from ingest.archive.store import Archive

    archive, wanted = Archive(path), set(ids)
    entries = [*archive.entries(), *archive.entries(Filters(verdicts=("not-a-puzzle",)))]
    print_entries([entry for entry in entries if entry.id in wanted], in_archive=True)
    back = f" To take that back: puzzle-ingest {way_back} {path}" if ids else ""
    print(plain(f"{len(ids):,} {done}.{back}"))


def _chosen(path: Path, ids: list[str] | None, filters: Filters, everything: bool) -> list[str]:
    from ingest.archive.store import Archive

    if filters == Filters() and not everything:
        if not ids:
            raise typer.BadParameter("Give ids, a filter such as --source, or --all.", param_hint="ID")
        return ids
    archive = Archive(path)
    named = {held.id for held in archive.find_all(ids or ())}
    return [entry.id for entry in archive.entries(filters) if not ids or entry.id in named]


@with_filters
def edit(
    path: ArchivePath,
    ids: Ids = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            help="label, title, setter, date, points, genre, variants or role. No value takes it away.",
        ),
    ] = None,
    everything: Everything = False,
    timeout: Timeout = DEFAULT_TIMEOUT,
    *,
    filters: Filters,
) -> None:
    """Set the details of puzzles, chosen by id or by the filters of `list`.

    \b
    Examples:
      puzzle-ingest edit archive/ 1e1f9afb --set label=3.1 --set points=15
      puzzle-ingest edit archive/ --source march --pages 5-6 --set genre="Look-Air" --set date=2024-03-09
      puzzle-ingest edit archive/ --lacking setter --set setter="A. Setter"
    """
    from ingest.batch.options import genre_warning
    from ingest.curation.details import read_details
    from ingest.model.errors import InputError

    if not settings or not all("=" in setting for setting in settings):
        raise typer.BadParameter("Say what to set, such as date=2024-03-09.", param_hint="--set")
    try:
        details = read_details(
            {name.strip().lower(): value for name, _, value in (s.partition("=") for s in settings)}
        )
    except InputError as error:
        raise typer.BadParameter(error.message, param_hint="--set") from None
    changed = curator_of(path, timeout).edit(*_chosen(path, ids, filters, everything), **details)
    if details.get("genre") and (warning := genre_warning(details["genre"])):
        note(warning)
    report(path, changed)


def setters(
    path: ArchivePath,
    merge: Annotated[
        list[str] | None, typer.Option(metavar="SPELLING", help="A spelling to replace; may be repeated.")
    ] = None,
    into: Annotated[str | None, typer.Option(metavar="NAME", help="The spelling to keep.")] = None,
) -> None:
    """List the setters, or merge spellings of one.

    \b
    Examples:
      puzzle-ingest setters archive/
      puzzle-ingest setters archive/ --merge "a setter" --into "A. Setter"
    """
    from ingest.archive.store import Archive
    from ingest.curation.setters import setters as setters_of

    if bool(merge) != bool(into):
        raise typer.BadParameter("Give both --merge and --into.", param_hint="--merge")
    if merge and into:
        report(path, curator_of(path).merge_setters(*merge, into=into))
        return
    found = setters_of(Archive(path))
    print_table(
        ("Setter", "Grids", "Perhaps the same as"), ((s.name, str(s.grids), s.like or "") for s in found)
    )
    print(f"{count(len(found), 'setter')}.")


def confirm(path: ArchivePath, puzzle_id: OneId, timeout: Timeout = DEFAULT_TIMEOUT) -> None:
    """Confirm a puzzle's guessed genre or doubted wording, for all the puzzles that share it."""
    report(path, curator_of(path, timeout).confirm(puzzle_id))


@with_filters
def approve(
    path: ArchivePath,
    ids: Ids = None,
    edited: Annotated[
        Path | None, typer.Option("--from", metavar="FILE.json", help="Approve these edited puzzles instead.")
    ] = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    *,
    filters: Filters,
) -> None:
    """Vouch that boards are as their source shows them. That clears their doubts.

    \b
    Examples:
      puzzle-ingest approve archive/ 1e1f9afb
      puzzle-ingest show archive/ 1e1f9afb --json > one.json    # then edit the file
      puzzle-ingest approve archive/ --from one.json
    """
    from ingest.batch.documents import read_document
    from ingest.batch.inputs import Given
    from ingest.model.errors import InputError

    curator = curator_of(path, timeout)
    if edited is None:
        report(path, curator.approve(*_chosen(path, ids, filters, everything=False)), "approved")
        return
    if ids or filters != Filters():
        raise typer.BadParameter(
            "The file says which puzzles. Leave out ids and filters.", param_hint="--from"
        )
    try:
        document = read_document(Given.file(edited).load())
        if fault := next((problem for problem in document.problems if problem.code == "bad-entry"), None):
            raise InputError(fault.code, fault.message)
    except InputError as error:
        raise InputError(error.code, f"{edited}: {error.message}") from None
    report(path, curator.approve(*document.puzzles), "approved")


@with_filters
def reject(path: ArchivePath, ids: Ids = None, *, filters: Filters) -> None:
    """Mark grids "not a puzzle". They are left out of lists and exports."""
    report(
        path, curator_of(path).reject(*_chosen(path, ids, filters, everything=False)), 'marked "not a puzzle"'
    )


def dismiss(
    path: ArchivePath,
    ids: Ids = None,
    code: Annotated[
        str | None, typer.Option("--problem", metavar="CODE", help="Every open problem with this code.")
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="TEXT", help="With --problem: with this in the input's name.")
    ] = None,
) -> None:
    """Take problems, or puzzles that are to stay as they are, out of the queue for good.

    \b
    Examples:
      puzzle-ingest dismiss archive/ 5d0c22e1
      puzzle-ingest dismiss archive/ --problem short-link --source march
    """
    from ingest.archive.store import Archive

    if not (ids or code):
        raise typer.BadParameter("Give ids, or --problem.", param_hint="ID")
    problems = Archive(path).held_problems(Filters(source=source))
    coded = [held.id for held in problems if held.problem.code == code and held.state == "open"]
    report(path, curator_of(path).dismiss(*ids or (), *coded), "dismissed")
