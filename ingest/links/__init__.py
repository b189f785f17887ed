"""Penpa, puzz.link and SudokuPad links: find, decode, encode."""
