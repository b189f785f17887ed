"""LibreOffice's spreadsheets and text documents."""

import io
import re
from itertools import islice, product

from odfdo import Cell, Document, Element

from ingest.links.lists.workbook import StoredCell, Workbook, Worksheet, cell_text

# `[.A2]` and `[$'My sheet'.A2]` are Excel's `A2` and `'My sheet'!A2`. Strings are left as they are.
_REFERENCE = re.compile(r"""("[^"]*")|\[\$?('(?:[^']|'')*'|[^.\]]*)\.([^\]]*)\]""")
_PARAGRAPHS = "descendant::text:p | descendant::text:h"
_OUTSIDE_CELLS = "descendant::text:p[not(parent::table:table-cell or parent::table:covered-table-cell)]"
# A value may be repeated to the end of the sheet.
_MOST_REPEATS = 1_000


def read_opendocument(data: bytes) -> Workbook | str:
    body = Document(io.BytesIO(data)).body
    on_shapes = _strings(body, "descendant::draw:a/@xlink:href")
    if body.tag != "office:spreadsheet":
        return "\n".join([*map(_line, body.get_elements(_PARAGRAPHS)), *on_shapes])
    sheets = {
        str(table.get_attribute("table:name")): _sheet(table) for table in body.get_elements("table:table")
    }
    return Workbook(sheets, [*map(_line, body.get_elements(_OUTSIDE_CELLS)), *on_shapes])


def _strings(element: Element, path: str) -> list[str]:
    return list(map(str, element.xpath(path)))


def _words(paragraph: Element) -> str:
    pieces = paragraph.xpath(".//text() | .//text:s | .//text:tab | .//text:line-break")
    gaps = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
    return "".join(piece if isinstance(piece, str) else gaps[piece.tag] for piece in pieces)


def _line(paragraph: Element) -> str:
    return "".join(f"<{address}>" for address in _strings(paragraph, ".//text:a/@xlink:href")) + _words(
        paragraph
    )


def _repeats(element: Element, of: str) -> int:
    return element.get_attribute_integer(f"table:number-{of}-repeated") or 1


def _sheet(table: Element) -> Worksheet:
    sheet = Worksheet()
    top = 1
    # The library's own walk makes a cell for each of a million empty rows.
    for row in Element.get_elements(table, "descendant::table:table-row"):
        left, height = 1, _repeats(row, "rows")
        for cell in Element.get_elements(row, "table:table-cell | table:covered-table-cell"):
            width = _repeats(cell, "columns")
            if any(stored := _cell(cell)):
                places = product(range(top, top + height), range(left, left + width))
                sheet.cells |= dict.fromkeys(islice(places, _MOST_REPEATS), stored)
                if spanned := cell.get_attribute_integer("table:number-rows-spanned"):
                    sheet.merged.append(((top, left), top + spanned - 1))
            left += width
        top += height
    return sheet


def _cell(cell: Element) -> StoredCell:
    paragraphs = cell.get_elements("text:p")
    is_typed = isinstance(cell, Cell) and cell.type in ("float", "date")
    text = cell_text(
        cell.value if isinstance(cell, Cell) and is_typed else "\n".join(map(_words, paragraphs))
    )
    target = "\n".join(_strings(cell, "text:p//text:a/@xlink:href"))
    if not (formula := cell.get_attribute_string("table:formula")):
        return StoredCell(text, target)
    formula = _REFERENCE.sub(lambda found: found[1] or f"{found[2]}!{found[3]}".lstrip("!"), formula)
    return StoredCell(text if text or paragraphs else None, target, formula[formula.find("=") :])
