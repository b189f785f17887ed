from ingest.cli.terminal import print_data


def schema() -> None:
    """Print the JSON Schema of a document."""
    from ingest.cli.catalog import as_text, document_schema

    print_data(as_text(document_schema()))
