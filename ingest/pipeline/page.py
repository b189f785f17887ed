"""Everything that one page shows, before any genre is known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ingest.geometry import Box
from ingest.layout.boxes import centre, holds
from ingest.layout.page import GridBox, PageWords
from ingest.model.document import Problem, Source
from ingest.model.drawing import Drawing
from ingest.model.errors import InputError
from ingest.pages.ocr import lacks_text, read_words
from ingest.pages.page import Page, Word
from ingest.pages.source import open_pages
from ingest.pipeline.job import Input, Options
from ingest.vision.lattice import Lattice
from ingest.vision.overlay import draw_overlay
from ingest.vision.page_grids import PageGrids, holds_prose, read_page


@dataclass(frozen=True)
class SeenGrid:
    drawing: Drawing
    source: Source


@dataclass(frozen=True)
class SeenPage:
    words: PageWords
    grids: tuple[SeenGrid, ...] = ()
    problems: tuple[Problem, ...] = ()


def see_pages(source: Input, options: Options, numbers: Sequence[int]) -> list[SeenPage]:
    """One bad page costs one page."""
    seen = []
    with open_pages(source.data, options.password) as pages:
        for number in numbers:
            where = source.where.but(page=number)
            try:
                if options.pages is None or number in options.pages:
                    seen.append(_see(pages.page(number), where, options))
                else:
                    text = pages.text(number)
                    seen.append(SeenPage(PageWords(number, text.width, text.height, text.words, text.links)))
            except InputError as error:
                seen.append(SeenPage(PageWords(number, 0, 0), problems=(Problem.of(error, where),)))
            except Exception as error:
                seen.append(
                    SeenPage(PageWords(number, 0, 0), problems=(Problem.of(InputError.bug(error), where),))
                )
    return seen


def _see(page: Page, where: Source, options: Options) -> SeenPage:
    seen = read_page(page)
    page = seen.page
    problems = []
    taken = [box for grid in seen.grids for box in (grid.lattice.box, *grid.outside)]
    words = page.words
    if lacks_text(page):
        try:
            words += read_words(page, taken, options.language)
        except InputError as error:
            # With the genre given, the grids are whole without their captions.
            if options.genre is None or options.language:
                problems.append(Problem.of(error, where))
    problems[:0] = _unread_grids(seen, words, where)
    if options.debug:
        _save_overlay(seen, options.debug, where)
    page_words = PageWords(
        page.number,
        page.width,
        page.height,
        tuple(word for word in words if not any(holds(box, centre(word.box)) for box in taken)),
        page.links,
        tuple(GridBox(grid.lattice.box, grid.lattice.rows, grid.lattice.cols) for grid in seen.grids),
        is_scanned=lacks_text(page),
    )
    grids = tuple(SeenGrid(grid.drawing, locate(page, grid.lattice, where)) for grid in seen.grids)
    return SeenPage(page_words, grids, tuple(problems))


def _unread_grids(seen: PageGrids, words: Sequence[Word], where: Source) -> Iterator[Problem]:
    """On a scan, only OCR shows that a drawing is a table. It makes capitals and digits of a grid."""
    prose = [word for word in words if word.text.isalpha() and word.text[1:].islower() and len(word.text) > 3]
    for box in (box for box in seen.unread if not holds_prose(box, prose)):
        message = f"A grid on page {where.page} could not be read. Try a sharper copy, or import its link."
        yield Problem(
            code="unread-puzzle", source=where.but(bbox=_on_source(seen.page, box)), message=message
        )


def _on_source(page: Page, box: Box) -> Box:
    x0, top, x1, bottom = (round(side, 1) for side in page.to_source(box))
    return x0, top, x1, bottom


def locate(page: Page, lattice: Lattice, where: Source) -> Source:
    corners = lattice.vertices[[0, 0, -1, -1], [0, -1, -1, 0]].tolist()
    x0, top, x1, bottom = lattice.box
    upright = ((x0, top), (x1, top), (x1, bottom), (x0, bottom))
    tilt = max(max(abs(x - u), abs(y - v)) for (x, y), (u, v) in zip(corners, upright, strict=True))
    askew = page.turns or tilt > 0.05 * lattice.pitch
    shown = [tuple(round(axis, 1) for axis in page.point_to_source(x, y)) for x, y in corners]
    return where.but(bbox=_on_source(page, lattice.box), corners=shown if askew else None)


def _save_overlay(seen: PageGrids, folder: Path, where: Source) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = f"{Path(where.input or 'input').stem}-{(where.sha256 or '')[:6]}-p{where.page}.png"
    (folder / name).write_bytes(draw_overlay(seen))
