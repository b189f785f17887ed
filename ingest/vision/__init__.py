"""Find the lattices on a page and read what is drawn on them, blind to genre."""
