"""Dividing the grid into regions."""
