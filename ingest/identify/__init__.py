"""What a grid is: its genre, variants and role, from the claims and the marks."""
