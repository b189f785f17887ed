"""Which words belong to which grid. It knows places, not meanings."""
