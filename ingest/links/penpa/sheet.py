"""The lines of an unpacked link, as named fields."""

import html
import json
import re
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from ingest.links.penpa.packing import damaged, expand, unpack
from ingest.model.errors import InputError
from ingest.model.limits import MAX_SIDE, grid_too_large

Layer = dict[str, Any]

ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}  # Penpa's own: this is not URL encoding
LITERAL_PERCENT = "%\u2060"  # they have none for `%`, so an invisible character keeps it from its digits
MAX_SHEET_SIDE = 2 * MAX_SIDE  # margins included
_GRID_STYLE = re.compile(r'(?:^|"grid":|zG:)\["\d", ?"\d", ?"(\d)"\]')
_LINE_BREAK = re.compile(r"<br\s*/?>|</p>|</li>", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


@dataclass(frozen=True)
class Canvas:
    """The part of the sheet that is on screen."""

    middle: int  # a point number
    width: float  # in cells
    height: float


@dataclass(frozen=True, kw_only=True)
class PenpaDocument:
    """Everything is addressed by point numbers, before rotation and mirroring."""

    grid: str = "square"
    nx: int
    ny: int
    cells: tuple[int, ...]
    puzzle: Layer
    answer: Layer = field(default_factory=dict)
    colors: Layer = field(default_factory=dict)  # custom colours of the puzzle layer
    outlined: bool = True
    rotation: float = 0
    mirror: tuple[int, int] = (1, 1)  # factors for x and y
    canvas: Canvas | None = None
    title: str | None = None
    author: str | None = None
    rules: str | None = None
    source_url: str | None = None
    tags: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()  # what `a=` holds; none means everything
    alternative_checks: tuple[str, ...] | None = None  # what each list of a several-answers `a=` holds
    has_picture: bool = False


def read_sheet(abbreviated: str) -> PenpaDocument:
    lines = abbreviated.split("\n")  # most are the editor's state, and are never expanded
    header = expand(lines[0]).split(",")
    if len(lines) < 6 or len(header) < 11:
        raise damaged("it holds no puzzle")
    # Lines and fields were only ever added at the end.
    lines += [""] * (19 - len(lines))
    header += [""] * (22 - len(header))
    nx, ny = checked_size(header[1], header[2])
    size = float(header[3])
    return PenpaDocument(
        grid=header[0],
        nx=nx,
        ny=ny,
        cells=tuple(accumulate(int(step) for step in json.loads(expand(lines[5])) if step is not None)),
        puzzle=json.loads(expand(lines[3])),
        answer=_optional(lines[4], dict),
        colors=_optional(lines[14], dict) if lines[13].strip('"') in ("1", "true") else {},
        outlined=_is_outlined(lines),
        rotation=float(header[4]),
        mirror=(-1 if header[5] == "-1" else 1, -1 if header[6] == "-1" else 1),
        canvas=_canvas(header[9], float(header[7]) / size, float(header[8]) / size),
        title=_words(header[15].removeprefix("Title:")),
        author=_words(header[16].removeprefix("Author:")),
        rules=_plain_text(header[18]),
        source_url=_source_url(lines[0].split(",")),
        tags=tuple(tag for tag in _optional(lines[17], list) if isinstance(tag, str)),
        checks=_switched_on(lines[7], "sol_"),
        alternative_checks=_switched_on(lines[16], "sol_or_") if header[20] == "true" else None,
        has_picture=_has_picture(header[21]),
    )


def checked_size(columns: str, rows: str) -> tuple[int, int]:
    nx, ny = int(columns), int(rows)
    if min(nx, ny) < 1:
        raise damaged(f"its sheet is {nx} by {ny}")
    if max(nx, ny) > MAX_SHEET_SIDE:
        raise grid_too_large(ny, nx)
    return nx, ny


def _optional(line: str, kind: type) -> Any:
    """A line that a version may lack, or fill with a placeholder."""
    try:
        value = json.loads(expand(line)) if line[:1] in ("{", "[") else None
    except ValueError:
        value = None
    return value if isinstance(value, kind) else kind()


def _is_outlined(lines: list[str]) -> bool:
    """In an edit link the tool state overrides line 2."""
    places = lines[2:3] if lines[2].startswith("[") else [lines[11], lines[2]]
    style = next(filter(None, map(_GRID_STYLE.search, places)), None)
    return not style or style[1] != "2"


def _canvas(middle: str, width: float, height: float) -> Canvas | None:
    return Canvas(int(middle), width, height) if middle.isdecimal() else None


def _words(text: str) -> str | None:
    return text.replace("%2C", ",").replace(LITERAL_PERCENT, "%").strip() or None


def _plain_text(text: str) -> str | None:
    for escape, character in ESCAPES.items():
        text = text.replace(escape, character)
    text = text.replace(LITERAL_PERCENT, "%")
    return html.unescape(_HTML_TAG.sub("", _LINE_BREAK.sub("\n", text))).strip() or None


def _source_url(header: list[str]) -> str | None:
    """From the text before expansion, since old links leave a `z2` in a URL unprotected."""
    return header[17].replace("zZ", "z").strip() or None if len(header) > 17 else None


def _switched_on(line: str, prefix: str) -> tuple[str, ...]:
    return tuple(name.removeprefix(prefix) for name, on in _optional(line, dict).items() if on)


def _has_picture(packed: str) -> bool:
    try:
        return bool(packed and _optional(unpack(packed), dict).get("url"))
    except InputError:
        return True  # something is there that can't be read
