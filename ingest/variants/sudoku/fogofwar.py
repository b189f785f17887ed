from ingest.variants.sudoku import foglight

VARIANT = foglight.VARIANT.under_key("fogofwar", "Fogofwar")
