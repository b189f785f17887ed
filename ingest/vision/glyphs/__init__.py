"""The embedded classifier that reads clues: digits, letters, signs and symbols. See docs/classifier.md."""

from ingest.vision.glyphs.guesses import Guess, classify
from ingest.vision.glyphs.labels import LABELS, TWINS, look
from ingest.vision.glyphs.runs import read_run

__all__ = ["LABELS", "TWINS", "Guess", "classify", "look", "read_run"]
