"""The output contract, the Drawing that precedes it, and the limits of both."""
