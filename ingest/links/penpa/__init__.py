"""Penpa links of every version, in and out."""

from ingest.links.penpa.decode import decode_penpa
from ingest.links.penpa.encode import encode_penpa

__all__ = ["decode_penpa", "encode_penpa"]
