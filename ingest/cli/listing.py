from ingest.archive.entry import Tally, place
from ingest.archive.filters import Filters
from ingest.cli.filters import ArchivePath, with_filters
from ingest.cli.options import AsJson
from ingest.cli.report import print_entries, summary
from ingest.cli.terminal import note, print_data, print_pieces, print_table

_PROGRESS = ("announced", "read", "transcribed", "verified", "left")


@with_filters
def list_puzzles(path: ArchivePath, as_json: AsJson = False, *, filters: Filters) -> None:
    """List an archive's puzzles, with their corrections applied.

    \b
    Examples:
      puzzle-ingest list archive/ --genre akari,masyu --size 10x10
      puzzle-ingest list archive/ --verdict to-review --source 2023
      puzzle-ingest list archive/ --lacking setter,date
    """
    from ingest.archive.store import Archive

    archive = Archive(path)
    if as_json:
        print_pieces(archive.document_json(filters))
        return
    entries = archive.entries(filters)
    problems = [held for held in archive.held_problems(filters) if held.state == "open"]
    print_entries(entries, in_archive=True)
    for held in problems:
        note(f"{held.id}  {place(held.source) or 'Error'}: {held.problem.message} [{held.problem.code}]")
    print(summary(Tally.of(entries, (held.problem for held in problems))))


@with_filters
def status(path: ArchivePath, as_json: AsJson = False, *, filters: Filters) -> None:
    """Show how many puzzles each source announces, and how many are read, transcribed, verified and left."""
    import json

    from ingest.archive.store import Archive

    archive = Archive(path)
    sources = archive.provenances()
    progress = [
        {"input": sources[key].input, **tally.progress()} for key, tally in archive.tallies(filters).items()
    ]
    if as_json:
        print_data(json.dumps(progress, ensure_ascii=False))
        return
    print_table(("Source", *map(str.capitalize, _PROGRESS)), ([*map(str, row.values())] for row in progress))
    print(summary(Tally.of(archive.entries(filters), archive.problems(filters))))
