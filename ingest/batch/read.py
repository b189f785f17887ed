"""Read one input, with the pictures that an archive keeps of it."""

from functools import partial

from ingest.archive.crops import crop_all, cuts_of
from ingest.archive.sourcefile import Extraction
from ingest.batch.documents import is_document, judged_document
from ingest.batch.parts import Part, split
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options, Spread, batched

_CUTS_A_STEP = 8


def read(source: Input, options: Options, with_crops: bool, spread: Spread) -> Extraction | list[Part]:
    if is_document(source.data):
        return Extraction(judged_document(source, options, spread), is_import=True)
    if parts := split(source, options):
        return parts
    document = extract_input(source, options, spread)
    steps = batched(cuts_of(document) if with_crops else [], _CUTS_A_STEP)
    made = spread(partial(crop_all, source.data, options.password), steps) if steps else []
    return Extraction(document, {name: crop for crops in made for name, crop in crops.items()})
