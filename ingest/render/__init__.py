"""A board and its solution as SVG, or as text for a terminal. Nothing here knows a genre."""
