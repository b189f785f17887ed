"""The wiring from an input to a document."""
