"""The genres' puzz.link layouts, for `ingest.links`, which never imports a genre."""

from functools import cache

from ingest.links.puzzlink import Layouts
from ingest.pipeline._layout_table import TABLE


@cache
def puzzlink_layouts() -> Layouts:
    return TABLE
