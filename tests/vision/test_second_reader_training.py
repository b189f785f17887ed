from pathlib import Path
from types import SimpleNamespace

import numpy as np
import reportlab

from fixtures.second_reader.samples import draw_samples
from ingest.vision.audit.aspects import ASPECTS
from ingest.vision.audit.network import WEIGHTS, read_places

VERA = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf"


def test_the_stored_network_reads_fresh_drawings_as_they_are_labelled():
    """The printer, the labels and the weights must change together."""
    pictures, labels = draw_samples(SimpleNamespace(pick=lambda _: VERA, dingbats=VERA), 40, seed=3)
    read = np.array([[odds.argmax(axis=2) for odds in read_places(p).values()] for p in pictures])
    for aspect in ("text", "shape", "shade", "border", "stroke"):
        number = list(ASPECTS).index(aspect)
        marked = labels[:, number] > 0
        assert np.mean(read[:, number][marked] == labels[:, number][marked]) > 0.6, aspect
    assert WEIGHTS.stat().st_size < 10_000_000
