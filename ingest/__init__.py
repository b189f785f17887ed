"""Turn logic-puzzle booklets and links into verified JSON.

The names in `__all__` are the public API. Every module of the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ingest._api import extract, load, to_link, to_svg, verify
    from ingest.curation.curator import Curator
    from ingest.model.board import Board, Mark, Tile
    from ingest.model.document import (
        AnswerKey,
        Document,
        Doubt,
        KeyLine,
        Problem,
        Publication,
        Puzzle,
        Source,
        Suggestion,
        Verdict,
    )
    from ingest.model.errors import InputError
else:
    # Loaded on first use, so that importing a part of the package does not load the whole.
    def __getattr__(name: str) -> object:
        if name in __all__:
            for home in ("model.errors", "model.board", "model.document", "_api", "curation.curator"):
                if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "AnswerKey",
    "Board",
    "Curator",
    "Document",
    "Doubt",
    "InputError",
    "KeyLine",
    "Mark",
    "Problem",
    "Publication",
    "Puzzle",
    "Source",
    "Suggestion",
    "Tile",
    "Verdict",
    "extract",
    "load",
    "to_link",
    "to_svg",
    "verify",
]
