"""Lay one source's corrections over its readings, in the index."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from sqlite3 import Connection

from ingest.archive import jsonfile
from ingest.archive.anchors import covers, match, same_problem
from ingest.archive.corrections import Correction
from ingest.archive.entry import UNREAD, place
from ingest.archive.folder import Folder
from ingest.archive.tables import put_problem, put_puzzle, put_reading, reading_at
from ingest.model.document import Doubt, Problem, Source
from ingest.model.errors import InputError

_Corrections = Mapping[str, Correction]  # by the name of the file


def index_corrections(db: Connection, folder: Folder, key: str, files: Iterable[Path]) -> None:
    """Touches only the corrected puzzles, so that a fix is quick in a source of thousands."""
    _take_off(db, key)
    corrections = {}
    for path in files:
        try:
            corrections[path.name] = jsonfile.load(Correction, path)
        except InputError as error:
            message = f"{error} Restore it, or review the puzzle again."
            damage = Problem(code=error.code, source=Source(input=folder.name(path)), message=message)
            put_problem(db, key, damage, of_corrections=True)
            _distrust(db, key, path.name)
    if not corrections:
        return
    anchors = db.execute("SELECT anchor FROM readings WHERE source = ? ORDER BY position", (key,))
    places = [Source.model_validate_json(anchor) for (anchor,) in anchors]
    of_readings = {name: each for name, each in corrections.items() if not (each.grid or each.problem)}
    ids = _correct_readings(db, folder, key, of_readings, places)
    added = _add_grids(db, key, corrections, places)
    ids |= _close_problems(db, key, corrections, added)
    for name, each in corrections.items():
        made = each.decision and (each.decision.made or "")
        undone = (each.undone[-1].made or "") if each.undone else None
        confirms = bool(each.decision and each.decision.confirmed)
        row = (key, name, each.grid.id if each.grid else ids.get(name), made, undone, confirms)
        db.execute("INSERT INTO corrections VALUES (?, ?, ?, ?, ?, ?)", row)


def _take_off(db: Connection, key: str) -> None:
    db.execute("DELETE FROM corrections WHERE source = ?", (key,))
    db.execute("DELETE FROM problems WHERE source = ? AND of_corrections", (key,))
    db.execute("UPDATE problems SET state = 'open', correction = NULL WHERE source = ?", (key,))
    db.execute("DELETE FROM readings WHERE source = ? AND added", (key,))
    db.execute("DELETE FROM puzzles WHERE source = ? AND correction NOT NULL", (key,))
    lacking = (
        "SELECT position FROM readings WHERE source = ? EXCEPT SELECT position FROM puzzles WHERE source = ?"
    )
    for (position,) in db.execute(lacking, (key, key)).fetchall():
        put_puzzle(db, key, position, reading_at(db, key, position))


def _distrust(db: Connection, key: str, name: str) -> None:
    """A reading that a person once corrected must not pass for verified because the correction is lost."""
    doubt = Doubt(code="damaged-correction", message="Its correction can't be read. Review it again.")
    rows = db.execute("SELECT position FROM puzzles WHERE source = ? AND id = ?", (key, Path(name).stem))
    for (position,) in rows.fetchall():
        reading = reading_at(db, key, position)
        put_puzzle(db, key, position, reading.but(doubts=(*reading.doubts, doubt)), name)


def _correct_readings(
    db: Connection, folder: Folder, key: str, corrections: _Corrections, places: list[Source]
) -> dict[str, str | None]:
    """Gives the id of each correction's puzzle."""
    found = match({name: correction.anchor for name, correction in corrections.items()}, places)
    ids = {}
    for name, correction in corrections.items():
        decision = correction.decision
        if name in found:
            reading = reading_at(db, key, found[name])
            put_puzzle(
                db, key, found[name], decision.applied_to(reading) if decision else reading, name, decision
            )
            ids[name] = reading.id
        elif decision and not decision.not_a_puzzle:  # a false grid that is no longer found is no loss
            message = (
                f"The correction {folder.name(folder.corrections / key / name)} no longer finds its grid at "
                f"{place(correction.anchor)}. It is kept, and applies again once the grid is found."
            )
            orphan = Problem(code="orphan-correction", source=correction.anchor, message=message)
            put_problem(db, key, orphan, of_corrections=True)
    return ids


def _add_grids(db: Connection, key: str, corrections: _Corrections, places: list[Source]) -> _Corrections:
    """An added grid takes the place of those that it lies on. Gives the additions that count as puzzles."""
    shown: dict[float, Source] = dict(enumerate(places))
    standing = [(each.standing[0].made or "", name) for name, each in corrections.items() if each.standing]
    added = {}
    for number, (_, name) in enumerate(sorted(standing), 1):
        correction = corrections[name]
        grid, decision, anchor = correction.grid, correction.decision, correction.anchor
        if grid is None or decision is None:
            continue
        before = sum(
            (each.page or 0, each.line or 0) <= (anchor.page or 0, anchor.line or 0) for each in places
        )
        position = before - 1 + number / (len(standing) + 1)
        put_reading(db, key, position, grid, correction.crop, added=True)
        put_puzzle(db, key, position, decision.applied_to(grid), name, decision)
        if not decision.not_a_puzzle:
            covered = [(key, at) for at, other in shown.items() if covers(anchor, other)]
            db.executemany("DELETE FROM puzzles WHERE source = ? AND position = ?", covered)
            shown[position], added[name] = anchor, correction
    return added


def _close_problems(
    db: Connection, key: str, corrections: _Corrections, added: _Corrections
) -> dict[str, str]:
    """Gives the id of each dismissal's problem."""
    rows = db.execute("SELECT rowid, id, body FROM problems WHERE source = ?", (key,))
    problems = {(rowid, name): Problem.model_validate_json(body) for rowid, name, body in rows}
    ids: dict[str, str] = {}
    for (rowid, problem_id), problem in problems.items():
        about = [
            name
            for name, each in corrections.items()
            if each.problem
            and (
                each.problem == problem
                or (same_problem(each.problem, problem) and each.problem not in problems.values())
            )
        ]
        dismissal = next((name for name in about if not corrections[name].grid), None)
        decision = corrections[dismissal].decision if dismissal else None
        is_solved = any(
            name in about or (problem.code in UNREAD and covers(each.anchor, problem.source))
            for name, each in added.items()
        )
        state = "solved" if is_solved else "dismissed" if decision and decision.dismissed else "open"
        db.execute("UPDATE problems SET state = ?, correction = ? WHERE rowid = ?", (state, dismissal, rowid))
        ids |= {dismissal: problem_id} if dismissal else {}
    return ids
