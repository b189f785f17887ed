"""Any change to what the samples give is seen, and made on purpose with `make golden`."""

import json

import pytest

from fixtures.make_golden import SAMPLES, golden_path, golden_text


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_gives_its_golden_document(sample):
    stored, fresh = golden_path(sample).read_text(encoding="utf-8"), golden_text(sample)
    assert list(map(json.loads, fresh.splitlines())) == list(map(json.loads, stored.splitlines()))
