"""An archive as the commands and the review page read it."""

import json
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, Self

from ingest.archive.entry import Entry, Tally
from ingest.archive.filters import Filters, searchable
from ingest.archive.folder import Folder
from ingest.archive.held import Held, HeldProblem
from ingest.archive.index import Index
from ingest.archive.lookup import PROBLEM_COLUMNS, held_problem, look_up, whole_id
from ingest.archive.sourcefile import Provenance
from ingest.archive.tables import ENTRY_COLUMNS, unsqueeze
from ingest.model.document import Document, Problem, Publication, Puzzle
from ingest.model.errors import InputError

EVERYTHING = Filters()

_COPIES = (
    "(SELECT count(*) FROM puzzles AS twin"
    " WHERE twin.fingerprint = puzzles.fingerprint AND NOT twin.rejected)"
)
_BODY = (
    "coalesce(corrected_body, (SELECT body FROM readings"
    " WHERE readings.source = puzzles.source AND readings.position = puzzles.position))"
)


class Archive:
    """Safe to share between threads, and to use while other processes write."""

    def __init__(self, path: Path) -> None:
        """Open an archive that exists."""
        self.folder = Folder(path)
        self.folder.check_format()
        self._index = Index(self.folder)

    @classmethod
    def create(cls, path: Path) -> Self:
        """Open an archive, making it first if need be."""
        Folder(path).create()
        return cls(path)

    def entries(self, filters: Filters = EVERYTHING) -> list[Entry]:
        """A line for each puzzle, in the order of the sources; duplicates, when asked for, lie together."""
        return [Entry.from_row(row) for row in self._select(f"{ENTRY_COLUMNS}, {_COPIES}", filters)]

    def puzzles(self, filters: Filters = EVERYTHING) -> Iterator[Puzzle]:
        """In the order of `entries`, with corrections applied."""
        return (unsqueeze(body) for (body,) in self._select(_BODY, filters))

    def document(self, filters: Filters = EVERYTHING) -> Document:
        """The puzzles, and the publications and problems of the sources that the filters leave in."""
        return self._frame(filters).but(puzzles=tuple(self.puzzles(filters)))

    def document_json(self, filters: Filters = EVERYTHING) -> Iterator[bytes]:
        """The pieces of `document(filters).to_json()`, without the time and memory that its models take."""
        bodies = (zlib.decompress(body) for (body,) in self._select(_BODY, filters))
        return self._frame(filters).json_pieces(bodies)

    def problems(self, filters: Filters = EVERYTHING) -> list[Problem]:
        """Those that nobody has solved or dismissed."""
        return [held.problem for held in self.held_problems(filters) if held.state == "open"]

    def held_problems(self, filters: Filters = EVERYTHING) -> list[HeldProblem]:
        """What the filters' sources failed to give, and their corrections that have lost their grid.

        A damaged file is always named: it may have held puzzles that the filters want.
        """
        keys = self._source_keys(filters)
        rows = self._rows(
            f"SELECT provenance IS NULL, {PROBLEM_COLUMNS} FROM problems JOIN sources USING (source)"
            " ORDER BY source, of_corrections, problems.rowid"
        )
        wanted = (row for damaged, *row in rows if keys is None or row[0] in keys or damaged)
        found = (held_problem(self.folder, row) for row in wanted)
        on_the_pages = (
            (held for held in found if held.source.page in (None, *filters.pages)) if filters.pages else found
        )
        return sorted(on_the_pages, key=lambda held: held.source.input or "")

    def tallies(self, filters: Filters = EVERYTHING) -> dict[str, Tally]:
        """How far each source has come, by its key and in the order of the inputs' names."""
        entries: dict[str, list[Entry]] = defaultdict(list)
        problems: dict[str, list[Problem]] = defaultdict(list)
        for key, *row in self._select(f"source, {ENTRY_COLUMNS}, 1", filters):
            entries[key].append(Entry.from_row(row))
        for held in self.held_problems(filters):
            problems[held.source_key] += [held.problem] if held.state == "open" else []
        names = {key: provenance.input for key, provenance in self.provenances().items()}
        keys = sorted({*entries, *problems} & names.keys(), key=lambda key: (names[key], key))
        return {key: Tally.of(entries[key], problems[key]) for key in keys}

    def provenances(self) -> dict[str, Provenance]:
        """How each source that is not damaged was read, by its key."""
        rows = self._rows("SELECT source, provenance FROM sources WHERE provenance NOT NULL ORDER BY source")
        return {key: Provenance.model_validate_json(provenance) for key, provenance in rows}

    def keys(self, filters: Filters = EVERYTHING) -> set[str]:
        """Of the sources that have such puzzles."""
        return {key for (key,) in self._select("DISTINCT source", filters)}

    def keys_with_stray_solutions(self) -> set[str]:
        """Of the sources with a solution grid whose puzzle is not among their own."""
        rows = self._rows(
            "SELECT DISTINCT source FROM puzzles WHERE role = 'solution' AND NOT EXISTS"
            " (SELECT 1 FROM puzzles AS own WHERE own.id = puzzles.solves AND own.source = puzzles.source)"
        )
        return {key for (key,) in rows}

    def keys_sharing_wordings(self, keys: Collection[str]) -> set[str]:
        """Of the sources that doubt or clear some words under a genre of which these sources do too."""
        rows = self._rows(
            "SELECT DISTINCT source FROM puzzles WHERE has_wording AND genre IN"
            " (SELECT genre FROM puzzles WHERE has_wording AND source IN (SELECT value FROM json_each(?)))",
            json.dumps([*keys]),
        )
        return {key for (key,) in rows}

    def keys_of_pages(self) -> set[str]:
        return {key for (key,) in self._rows("SELECT DISTINCT source FROM puzzles WHERE page NOT NULL")}

    def lost_crops(self) -> set[str]:
        """The keys of the sources that name a crop whose file is gone."""
        rows = self._rows(
            "SELECT source, id FROM readings JOIN puzzles USING (source, position)"
            " WHERE crop != 'null' AND NOT added UNION SELECT source, id FROM problems WHERE crop != 'null'"
        )
        return {key for key, name in rows if not self.folder.crop_file(key, name).is_file()}

    def get(self, puzzle_id: str) -> Held:
        """The start of an id will do where only one has it."""
        return self.get_all([puzzle_id])[0]

    def has(self, item_id: str) -> bool:
        try:
            return bool(self.find_all([item_id]))
        except InputError:
            return False

    def get_all(self, ids: Iterable[str]) -> list[Held]:
        found = self.find_all(ids)
        if problem := next((each for each in found if isinstance(each, HeldProblem)), None):
            message = f"{problem.id} is a problem, not a puzzle. Add its grid or its link, or dismiss it."
            raise InputError("no-such-puzzle", message)
        return [each for each in found if isinstance(each, Held)]

    def find_all(self, ids: Iterable[str]) -> list[Held | HeldProblem]:
        """Puzzles and problems, each once."""
        found = self._index.ask(lambda db: [look_up(db, self.folder, start) for start in ids])
        return list({each.id: each for each in found}.values())

    def correction_files(self, ids: Iterable[str]) -> dict[Path, str]:
        """With the id that each is about, which may be that of an added grid that was taken back."""
        wanted = self._index.ask(lambda db: [whole_id(db, self.folder, start) for start in ids])
        return self._corrections("id IN (SELECT value FROM json_each(?))", json.dumps(wanted))

    def latest_action(self, *, undone: bool) -> dict[Path, str]:
        """The corrections that the latest action wrote, or those of the action that was undone last."""
        latest = "(SELECT coalesce(max(made), '') FROM corrections)"
        if undone:
            return self._corrections(
                f"undone = (SELECT min(undone) FROM corrections WHERE undone > {latest})"
            )
        return self._corrections(f"made = {latest} AND made != ''")

    def confirming_ids(self) -> list[str]:
        """Of the puzzles whose wording a person has confirmed."""
        return [
            each
            for (each,) in self._rows("SELECT id FROM corrections JOIN puzzles USING (id) WHERE confirms")
        ]

    def _corrections(self, condition: str, *values: object) -> dict[Path, str]:
        rows = self._rows(
            f"SELECT source, name, id FROM corrections WHERE {condition} ORDER BY rowid", *values
        )
        return {self.folder.corrections / key / name: its_id or name for key, name, its_id in rows}

    def _source_keys(self, filters: Filters) -> Collection[str] | None:
        """None for all. A source with no puzzles is left in only by filters that don't look at puzzles."""
        if filters != Filters(source_keys=filters.source_keys, source=filters.source, pages=filters.pages):
            return self.keys(filters)
        if filters.source is None:
            return filters.source_keys
        part = searchable(filters.source)
        named = {
            key for key, provenance in self.provenances().items() if part in searchable(provenance.input)
        }
        return named if filters.source_keys is None else named & filters.source_keys

    def _frame(self, filters: Filters) -> Document:
        return Document(
            publications=tuple(self.publications(filters)), problems=tuple(self.problems(filters))
        )

    def publications(self, filters: Filters = EVERYTHING) -> list[Publication]:
        keys = self._source_keys(filters)
        rows = self._rows(
            "SELECT source, publications FROM sources WHERE publications NOT NULL ORDER BY source"
        )
        listed = (json.loads(publications) for key, publications in rows if keys is None or key in keys)
        publications = [Publication.model_validate(entry) for entries in listed for entry in entries]
        return sorted(publications, key=lambda publication: publication.input or "")

    def _select(self, columns: str, filters: Filters) -> list[Any]:
        condition, values = filters.sql(copies=_COPIES)
        order = f"{'genre, fingerprint, ' if filters.duplicates else ''}input, source, position"
        return self._rows(f"SELECT {columns} FROM puzzles WHERE {condition} ORDER BY {order}", *values)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._index.ask(lambda db: db.execute(query, values).fetchall())
