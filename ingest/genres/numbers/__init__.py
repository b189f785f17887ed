"""Placing numbers and letters."""
