"""Named constraints on the unknowns, in a puzzler's words."""
