"""Choose an archive's puzzles and write them in one format."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path

from ingest.archive.filters import Filters
from ingest.archive.store import Archive
from ingest.exports.dense import dense
from ingest.exports.pictures import puzzle_svg, sheet_svg
from ingest.exports.table import csv_lines
from ingest.exports.trust import trust
from ingest.model.document import Puzzle
from ingest.model.errors import InputError
from ingest.model.files import write_whole
from ingest.pipeline.convert import Target, to_link

# These describe the archive. The others are for solving, where a solution grid has no place.
_WITH_SOLUTION_GRIDS = ("json", "jsonl", "csv")


@dataclass(frozen=True, kw_only=True)
class Export:
    archive: Archive
    filters: Filters
    format: str
    solved: bool = False  # pictures show the solution
    title: str = "Puzzles"
    ids: bool = False  # a link comes after its puzzle's id, and how far that is vouched for
    # Hears of each puzzle that the format can't hold, while the others go on.
    refused: Callable[[Puzzle, InputError], None] = field(repr=False)

    @property
    def chosen(self) -> Filters:
        if self.filters.roles or self.format in _WITH_SOLUTION_GRIDS:
            return self.filters
        return replace(self.filters, roles=("puzzle", "example"))

    def pieces(self) -> Iterable[bytes]:
        """The whole export as one file."""
        if self.format == "json":
            return chain(self.archive.document_json(self.chosen), [b"\n"])
        return (text.encode(errors="replace") for text in self._texts())

    def save(self, path: Path) -> None:
        """A folder, or a new path with no suffix, takes a picture for each puzzle or the gallery."""
        is_folder = path.is_dir() or not (path.suffix or path.exists())
        if is_folder and self.format == "svg":
            for puzzle in self.archive.puzzles(self.chosen):
                _write(path / f"{puzzle.id}.svg", [f"{puzzle_svg(puzzle, solved=self.solved)}\n".encode()])
        else:
            _write(path / "index.html" if is_folder and self.format == "html" else path, self.pieces())

    def _texts(self) -> Iterable[str]:
        puzzles = self.archive.puzzles(self.chosen)
        match self.format:
            case "penpa" | "puzzlink" | "sudokupad" as site:
                return self._lines(puzzles, partial(self._link, site))
            case "jsonl":
                return self._lines(puzzles, lambda puzzle: puzzle.model_dump_json(exclude_none=True))
            case "dense":
                return self._lines(puzzles, lambda puzzle: json.dumps(dense(puzzle), separators=(",", ":")))
            case "csv":
                return csv_lines(puzzles, self._volumes())
            case "svg":
                return [sheet_svg(list(puzzles), solved=self.solved), "\n"]
            case "html":
                from ingest.exports.gallery import gallery  # templates are slow to load

                return gallery(puzzles, self.title, self._volumes())
        raise ValueError(f"no format {self.format}")

    def _link(self, site: Target, puzzle: Puzzle) -> str:
        link = to_link(puzzle, site)
        return f"{puzzle.id}\t{trust(puzzle)}\t{link}" if self.ids else link

    def _volumes(self) -> dict[str, str]:
        publications = self.archive.publications(self.chosen)
        return {entry.input: entry.title for entry in publications if entry.input and entry.title}

    def _lines(self, puzzles: Iterable[Puzzle], encode: Callable[[Puzzle], str]) -> Iterator[str]:
        for puzzle in puzzles:
            try:
                yield encode(puzzle) + "\n"
            except InputError as error:
                self.refused(puzzle, error)


def _write(path: Path, pieces: Iterable[bytes]) -> None:
    """An export that is stopped half way leaves the last one as it was."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device; a folder is refused here
            with path.open("wb") as file:
                file.writelines(pieces)
            return
        write_whole(path.resolve(), pieces)
    except OSError as error:
        message = f"{path} can't be written: {error.strerror or error}. Choose another -o."
        raise InputError("not-writable", message) from None
