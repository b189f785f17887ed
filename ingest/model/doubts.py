"""Which doubts leave the reading of a grid standing."""

# They speak of what a puzzle is, not of what is drawn. A code that is not listed counts against the reading.
ABOUT_MEANING = frozenset({"genre-guessed"})
