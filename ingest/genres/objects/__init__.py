"""Placing, moving and linking objects."""
