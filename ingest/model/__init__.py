"""The output contract, the Drawing that precedes it, and the geometry of both."""
