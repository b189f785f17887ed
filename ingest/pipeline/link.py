"""One link as one puzzle."""

from collections.abc import Iterator
from dataclasses import replace

from ingest.checks.solution import check_printed_solution
from ingest.genres import Genre, find_genre, genre_names
from ingest.identify.assume import prove_params
from ingest.layout.naming import Named, name_genre, named_variants, variants_in_rules
from ingest.links.decode import decode_link
from ingest.links.decoded import Decoded
from ingest.links.puzzlink import genre_in_address
from ingest.model.claims import Claims
from ingest.model.document import Puzzle, Source
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.params import stated_params
from ingest.pipeline.job import NO_GENRE, Options
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.puzzle import make_puzzle
from ingest.pipeline.verify import verify_puzzle

_SWITCH_TAGS = {"alphabet", "non-alphanumeric", "noconflict"}


def puzzle_from_link(url: str, source: Source, options: Options, genre_hint: str | None = None) -> Puzzle:
    """`genre_hint` is what a list says beside the link, in its own words. Raises InputError."""
    decoded = decode_link(url, puzzlink_layouts())
    genre, basis, variants = _name(decoded, genre_hint, options.genre)
    claims = Claims(
        genre=genre,
        genre_basis=basis,
        variants=variants,
        title=decoded.title,
        author=decoded.author,
        rules=decoded.rules,
        tags=decoded.tags,
    )
    drawing = decoded.drawing
    if options.genre != NO_GENRE and find_genre(options.genre or genre) and not decoded.genre:
        drawing = _with_stated_params(drawing, decoded)
    source = source if source.url else source.but(url=url)
    puzzle = make_puzzle(Draft(drawing, source, claims, printed_solution=decoded.solution), options)
    known = find_genre(puzzle.genre)
    if known is None:
        return puzzle
    return prove_params(known, _with_implied_variant(known, puzzle, options.timeout), options.timeout)


def _with_implied_variant(genre: Genre, puzzle: Puzzle, timeout: float) -> Puzzle:
    """A link loses no border, so one inside a region tells of the variant that gives it a meaning."""
    if len(genre.inner_borders) != 1 or not _is_invalid(puzzle):
        return puzzle
    varied = verify_puzzle(puzzle.but(variants=sorted({*puzzle.variants, *genre.inner_borders})), timeout)
    return puzzle if _is_invalid(varied) else check_printed_solution(varied)


def _is_invalid(puzzle: Puzzle) -> bool:
    return puzzle.verdict is not None and puzzle.verdict.status == "invalid"


def _with_stated_params(drawing: Drawing, decoded: Decoded) -> Drawing:
    stated = stated_params(decoded.rules or "") | stated_params(decoded.title or "")
    return (
        replace(drawing, board=drawing.board.but(params=stated | drawing.board.params)) if stated else drawing
    )


def _name(
    decoded: Decoded, hint: str | None, option: str | None
) -> tuple[str | None, str | None, tuple[str, ...]]:
    """The best witness names the genre. Every witness to that genre may add a variant."""
    if option == NO_GENRE:
        return None, None, ()
    witnesses = list(_witnesses(decoded, hint))
    basis, genre = (witnesses[0][0], witnesses[0][1].genre) if witnesses else (None, None)
    variants = set(decoded.variants)
    for _, named in witnesses:
        if named.genre in (genre, option):
            variants.update(named.variants)
    if decoded.title and not decoded.genre and all(basis != "title" for basis, _ in witnesses):
        variants.update(named_variants(decoded.title) if genre or option else ())
    if decoded.rules and not decoded.genre:
        for names in genre_names():
            if names.id == (option or genre):
                variants.update(variants_in_rules(names, decoded.rules))
    return genre, basis, tuple(variants)


def _witnesses(decoded: Decoded, hint: str | None) -> Iterator[tuple[str, Named]]:
    if decoded.genre:
        yield "link", Named(decoded.genre)
    for basis, words in (("heading", hint), ("title", None if decoded.genre else decoded.title)):
        if words and (named := name_genre(words, genre_names())):
            yield basis, named
    # Like a tag, the address that a puzzle was imported from outlives an edit.
    if decoded.source_url and (imported := genre_in_address(decoded.source_url, puzzlink_layouts())):
        yield "tag", Named(*imported)
    if decoded.tags and (tagged := _tagged(decoded.tags)):
        yield "tag", tagged


def _tagged(tags: tuple[str, ...]) -> Named | None:
    """A second tag that is not one of Penpa's switches tells of more rules."""
    telling = set(tags) - _SWITCH_TAGS
    for names in genre_names():
        if telling.intersection(names.tags):
            return Named(names.id, ("unknown",) if telling.difference(names.tags) else ())
    return None
