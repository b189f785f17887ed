"""Penpa links of every version, in and out."""

from ingest.links.penpa.decode import decode_penpa

__all__ = ["decode_penpa"]
