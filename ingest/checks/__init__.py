"""Compare a puzzle with the other witnesses in its source."""
