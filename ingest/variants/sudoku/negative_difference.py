from ingest.variants.sudoku import non_consecutive

VARIANT = non_consecutive.VARIANT.under_key("negative-difference", "Difference Negative")
