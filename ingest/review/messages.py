"""A message as the page shows it: rows count from 1, and nothing speaks of the command line."""

import re

from ingest.model.board import Board
from ingest.render.places import counted_from_one
from ingest.render.words import legible

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_FOR_THE_TERMINAL = re.compile(r"(?<![\w-])--[a-z]|`puzzle-ingest |`at`")
_IN_PLACE_OF = {"--genre": "Choose the genre.", "--no-verify": "It has not been solved yet."}


def for_the_page(message: str, board: Board | None = None) -> str:
    sentences = []
    for sentence in _SENTENCE_END.split(legible(message)):
        if not _FOR_THE_TERMINAL.search(sentence):
            sentences.append(sentence)
        elif instead := next((words for flag, words in _IN_PLACE_OF.items() if flag in sentence), None):
            sentences.append(instead)
    said = re.sub(r"\bparams\.", "", " ".join(sentences) or legible(message))
    return counted_from_one(said, board) if board else said
