"""One link as one puzzle."""

from ingest.genres import find_genre
from ingest.identify.assume import prove_params
from ingest.links.decode import decode_link
from ingest.links.puzzlink import genre_in_address
from ingest.model.document import Puzzle, Source
from ingest.model.draft import Draft
from ingest.model.heading import Named
from ingest.pipeline.job import Options
from ingest.pipeline.layouts import puzzlink_layouts
from ingest.pipeline.puzzle import make_puzzle
from ingest.text.link import read_link_words
from ingest.text.option import read_option


def puzzle_from_link(url: str, source: Source, options: Options, genre_hint: str | None = None) -> Puzzle:
    """`genre_hint` is what a list says beside the link, in its own words. Raises InputError."""
    decoded = decode_link(url, puzzlink_layouts())
    imported = genre_in_address(decoded.source_url, puzzlink_layouts()) if decoded.source_url else None
    chosen = read_option(options.genre).genre if options.genre else None
    claims = read_link_words(decoded, genre_hint, Named(*imported) if imported else None, chosen)
    source = source if source.url else source.but(url=url)
    puzzle = make_puzzle(Draft(decoded.drawing, source, claims, printed_solution=decoded.solution), options)
    genre = find_genre(puzzle.genre)
    return prove_params(genre, puzzle, options.timeout) if genre else puzzle
