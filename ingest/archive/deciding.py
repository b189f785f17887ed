"""Write a person's decisions. One call is one action, however many puzzles it touches."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from ingest.archive import jsonfile
from ingest.archive.anchors import anchor_of
from ingest.archive.corrections import Correction, load_correction
from ingest.archive.decision import Decision
from ingest.archive.held import Held, HeldProblem
from ingest.archive.sourcefile import Crop
from ingest.archive.store import Archive
from ingest.model.document import Problem, Puzzle, Source
from ingest.model.errors import InputError


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def decide(
    archive: Archive,
    ids: Iterable[str],
    change: Callable[[Held], Decision],
    timeout: float,
    made: str | None = None,
) -> list[str]:
    """Gives the changed ids. If `change` refuses one puzzle its next decision, none is written."""
    with archive.folder.writing():
        changes = [(held, change(held)) for held in archive.get_all(ids)]
        judged = [(held, decision.judged(held.reading, timeout)) for held, decision in changes]
        made = made or now()
        return [held.id for held, decision in judged if _record(archive, held, decision, made)]


def dismiss(archive: Archive, ids: Iterable[str]) -> list[str]:
    """Problems, and puzzles that are to stay as they are."""
    with archive.folder.writing():
        found, made = archive.find_all(ids), now()
        if any(
            isinstance(each, HeldProblem) and each.problem.code == "damaged-archive-file" for each in found
        ):
            message = "A damaged file of the archive can't be dismissed. Restore it, or delete it."
            raise InputError("not-dismissable", message)
        return [each.id for each in found if _record(archive, each, each.decision.but(dismissed=True), made)]


def _record(archive: Archive, held: Held | HeldProblem, decision: Decision, made: str) -> bool:
    """The same decision is not kept twice, so that a second click leaves nothing more to undo."""
    before = held.decision
    if decision.says_the_same(before) and _status(decision) == _status(before):
        return False
    path = held.correction_file or archive.folder.unused_correction_file(held.source_key, held.id)
    if held.correction_file and held.correction is None:  # damaged, but perhaps not beyond a person's repair
        archive.folder.write(path.with_name(f"{path.stem}.{made[:10]}.damaged"), path.read_bytes())
    anchor = anchor_of(held.source)
    correction = held.correction or Correction(anchor=anchor)
    about = {"problem": held.problem} if isinstance(held, HeldProblem) else {}
    archive.folder.write(
        path, jsonfile.dump(correction.but(anchor=anchor, **about).then(decision.but(made=made)))
    )
    return True


def _status(decision: Decision) -> str | None:
    return decision.verdict.status if decision.verdict else None


def add_grids(
    archive: Archive,
    key: str,
    grids: Sequence[tuple[Puzzle, Decision]],
    crops: Mapping[str, Crop],
    solving: Problem | None = None,
) -> None:
    with archive.folder.writing():
        made = now()
        for grid, decision in grids:
            path, crop = archive.folder.unused_correction_file(key, grid.id or ""), crops.get(grid.id or "")
            if crop:
                archive.folder.write(path.with_suffix(".png"), crop.png)
            correction = Correction(
                anchor=anchor_of(grid.source or Source()), problem=solving, grid=grid, crop=crop and crop.box
            )
            archive.folder.write(path, jsonfile.dump(correction.then(decision.but(made=made))))


def undo(archive: Archive, ids: Sequence[str] = ()) -> list[str]:
    """The latest decision about each, or with no ids the latest action. Gives the ids that changed."""
    with archive.folder.writing():
        files = archive.correction_files(ids) if ids else archive.latest_action(undone=False)
        return _step(archive, files, Correction.undo)


def redo(archive: Archive, ids: Sequence[str] = ()) -> list[str]:
    with archive.folder.writing():
        files = archive.correction_files(ids) if ids else archive.latest_action(undone=True)
        return _step(archive, files, Correction.redo)


def _step(archive: Archive, files: Mapping[Path, str], step: Callable[[Correction], Correction]) -> list[str]:
    changed = []
    for path, its_id in files.items():
        if (correction := load_correction(path)) and (stepped := step(correction)) != correction:
            archive.folder.write(path, jsonfile.dump(stepped))
            changed.append(its_id)
    return changed
