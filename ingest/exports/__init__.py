"""An archive's puzzles in the forms that other tools and people take."""
