"""The engine, and the unknowns that it solves for."""
