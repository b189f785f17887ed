"""A collection of puzzles: a folder of JSON, crops and corrections, with an index that can be rebuilt."""
