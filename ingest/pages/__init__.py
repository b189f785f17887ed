"""A PDF or picture as pixels, positioned words and link annotations."""
