"""The commands, gathered. Each loads what it needs when it runs, so that `--help` and one link are quick."""

from typing import Annotated

import typer

from ingest._version import version
from ingest.cli import (
    convert,
    curating,
    export,
    extract,
    genres,
    grids,
    history,
    listing,
    merge,
    review,
    schema,
    show,
    verify,
)

app = typer.Typer(
    help="Turn logic-puzzle booklets, photos and links into JSON, and check each puzzle with a solver.",
    epilog="Start with: puzzle-ingest extract booklet.pdf",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"puzzle-ingest {version()}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


app.command()(extract.extract)
app.command()(verify.verify)
app.command()(convert.convert)
app.command("list")(listing.list_puzzles)
app.command()(listing.status)
app.command()(show.show)
app.command()(review.review)
app.command()(curating.edit)
app.command()(curating.setters)
app.command()(curating.confirm)
app.command()(curating.approve)
app.command()(curating.reject)
app.command()(curating.dismiss)
app.command()(grids.add)
app.command()(grids.split)
app.command()(grids.join)
app.command()(grids.attach)
app.command()(history.undo)
app.command()(history.redo)
app.command()(history.history)
app.command()(export.export)
app.command()(merge.merge)
app.command()(genres.genres)
app.command()(schema.schema)
