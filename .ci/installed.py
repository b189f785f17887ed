"""Run by an installed copy, away from the checkout: are its data files all there?"""

import sys
from importlib.resources import files

import ingest

puzzles = [puzzle for puzzle in ingest.extract(sys.argv[1]).puzzles if puzzle.role != "solution"]
assert puzzles and all(puzzle.verified for puzzle in puzzles), "the sample booklet was not verified"
for name in ("schemas/document.schema.json", "review/static/index.html", "exports/gallery.html", "py.typed"):
    assert files("ingest").joinpath(name).is_file(), f"{name} is not in the wheel"
print(f"The installed copy verified {len(puzzles)} puzzles.")
