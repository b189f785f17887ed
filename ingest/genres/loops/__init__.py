"""Loops and paths."""
