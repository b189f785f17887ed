"""What a booklet's words say about its grids."""
