from ingest.cli.options import AsJson
from ingest.cli.terminal import print_data, print_table
from ingest.genres import genre_names


def genres(as_json: AsJson = False) -> None:
    """List the genres that the solver knows. With --json, their rules too."""
    if as_json:
        from ingest.cli.catalog import as_text, genre_list

        print_data(as_text(genre_list()))
    else:
        rows = ((genre.id, ", ".join(genre.variants), ", ".join(genre.names)) for genre in genre_names())
        print_table(("Id", "Variants", "Names"), rows)
