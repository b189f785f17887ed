"""One page that needs no script, server or other file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ingest.exports.choices import Menu, menus
from ingest.exports.pictures import genre_name, puzzle_svg
from ingest.exports.solving import SITES, solving_link, source_links
from ingest.genres import find_genre
from ingest.model.document import Puzzle, Source
from ingest.render.words import legible, puzzle_name, size_name, verdict_name


@dataclass(frozen=True)
class _Card:
    name: str
    size: str
    place: str | None
    original: str | None  # the setter's own link
    rules: str | None
    warning: str | None
    picture: Markup
    solution: Markup | None
    links: dict[str, str]  # by the site's name


def gallery(puzzles: Iterable[Puzzle], title: str, volumes: Mapping[str, str]) -> Iterator[str]:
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
    offered = menus(ordered)
    return template.generate(
        title=title,
        total=len(ordered),
        sections=sections,
        menus=offered,
        classes=partial(_classes, offered),
        card_of=partial(_card, volumes=volumes),
    )


def _classes(offered: Sequence[Menu], puzzles: Sequence[Puzzle]) -> str:
    return " ".join(
        dict.fromkeys(name for puzzle in puzzles for menu in offered for name in menu.classes(puzzle))
    )


def _card(puzzle: Puzzle, volumes: Mapping[str, str]) -> _Card:
    genre, source = find_genre(puzzle.genre), puzzle.source or Source()
    unique = puzzle.verdict is not None and puzzle.verdict.status == "unique"
    volume = volumes.get(source.input or "", source.input)
    return _Card(
        name=puzzle_name(puzzle) or genre_name(puzzle),
        size=size_name(puzzle.board),
        place=f"{volume}, page {source.page}" if source.page else None,
        original=next((url for url in source_links(puzzle) if url.startswith(("https://", "http://"))), None),
        rules=puzzle.rules or (genre.summary if genre and not puzzle.variants else None),
        warning=_warning(puzzle, unique),
        picture=Markup(puzzle_svg(puzzle, solved=False)),
        solution=Markup(puzzle_svg(puzzle, solved=True)) if unique else None,
        links={name: url for site, name in SITES.items() if (url := solving_link(puzzle, site))},
    )


def _warning(puzzle: Puzzle, unique: bool) -> str | None:
    if puzzle.verified:
        return None
    doubted = "its genre or rules are" if puzzle.transcribed else "the reading is"
    reason = f"{doubted} in doubt" if unique else verdict_name(puzzle).lower()
    return f"{'Transcribed, but not' if puzzle.transcribed else 'Not'} verified: {reason}."
