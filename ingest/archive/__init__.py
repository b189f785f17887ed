"""A folder of extracted puzzles and their corrections."""
