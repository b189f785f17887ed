"""One page that needs no script, server or other file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ingest.exports.pictures import genre_name, puzzle_svg
from ingest.exports.solving import solving_link
from ingest.genres import find_genre
from ingest.model.document import Puzzle
from ingest.pipeline.convert import Target
from ingest.render.words import legible, puzzle_name, size_name, verdict_name

_SITES: dict[Target, str] = {"penpa": "Penpa+", "puzzlink": "puzz.link", "sudokupad": "SudokuPad"}


@dataclass(frozen=True)
class _Card:
    puzzle: Puzzle
    name: str
    size: str
    rules: str | None
    warning: str | None
    picture: Markup
    solution: Markup | None
    links: dict[str, str]  # by the site's name


def gallery(puzzles: Iterable[Puzzle], title: str) -> Iterator[str]:
    ordered = sorted(puzzles, key=lambda puzzle: genre_name(puzzle).casefold())
    sections = [(name, list(members)) for name, members in groupby(ordered, genre_name)]
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else legible(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    template = pages.get_template("gallery.html")
    return template.generate(title=title, total=len(ordered), sections=sections, card_of=_card)


def _card(puzzle: Puzzle) -> _Card:
    genre = find_genre(puzzle.genre)
    unique = puzzle.verdict is not None and puzzle.verdict.status == "unique"
    reason = "the reading is in doubt" if unique else verdict_name(puzzle).lower()
    return _Card(
        puzzle=puzzle,
        name=puzzle_name(puzzle) or genre_name(puzzle),
        size=size_name(puzzle.board),
        rules=puzzle.rules or (genre.summary if genre and not puzzle.variants else None),
        warning=None if puzzle.verified else f"Not verified: {reason}.",
        picture=Markup(puzzle_svg(puzzle, solved=False)),
        solution=Markup(puzzle_svg(puzzle, solved=True)) if unique else None,
        links={name: url for site, name in _SITES.items() if (url := solving_link(puzzle, site))},
    )
