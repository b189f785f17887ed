import shutil
from pathlib import Path

import pytest

from ingest.archive.store import Archive


@pytest.fixture
def archive(tmp_path):
    """A copy of the sample archive, since opening one writes its index."""
    return Archive(shutil.copytree(Path(__file__).parents[2] / "fixtures" / "archive", tmp_path / "sample"))
