"""How each genre writes its clues."""
