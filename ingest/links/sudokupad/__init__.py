"""f-puzzles and SudokuPad links."""

from ingest.links.sudokupad.decode import decode_sudokupad
from ingest.links.sudokupad.encode import encode_sudokupad

__all__ = ["decode_sudokupad", "encode_sudokupad"]
