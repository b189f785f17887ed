"""One file a variant, found by scanning: each declares a `VARIANT`, and fits every genre that it can."""

from functools import cache

from ingest.model.names import VariantNames
from ingest.model.scanning import Shelf
from ingest.variants._variant import Variant

__all__ = ["Variant", "all_variants", "find_variant", "variant_ids", "variant_names"]

_SHELF = Shelf[Variant](__name__, "VARIANT")
variant_ids = _SHELF.ids
find_variant = _SHELF.find
all_variants = _SHELF.all


@cache
def variant_names() -> tuple[VariantNames, ...]:
    return tuple(VariantNames(**entry) for entry in _SHELF.index())
