from ingest.archive.entry import Tally
from ingest.archive.filters import Filters
from ingest.cli.filters import ArchivePath, with_filters
from ingest.cli.options import AsJson
from ingest.cli.report import print_entries, print_problems, summary
from ingest.cli.terminal import print_pieces


@with_filters
def list_puzzles(path: ArchivePath, as_json: AsJson = False, *, filters: Filters) -> None:
    """List an archive's puzzles, with their corrections applied.

    \b
    Examples:
      puzzle-ingest list archive/ --genre akari,masyu --size 10x10
      puzzle-ingest list archive/ --verdict to-review --source 2023
      puzzle-ingest list archive/ --duplicates
    """
    from ingest.archive.store import Archive

    archive = Archive(path)
    if as_json:
        print_pieces(archive.document_json(filters))
        return
    entries, problems = archive.entries(filters), archive.problems(filters)
    print_entries(entries, in_archive=True)
    print_problems(problems)
    print(summary(Tally.of(entries), len(problems)))
