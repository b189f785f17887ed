"""The decisions about one puzzle, for a person to look through and go back to."""

from collections.abc import Iterator

from ingest.archive.deciding import decide
from ingest.archive.decision import Decision
from ingest.archive.held import Held
from ingest.archive.store import Archive
from ingest.curation.details import spell_detail
from ingest.model.errors import InputError


def history(held: Held) -> list[Decision]:
    return held.correction.history if held.correction else []


def in_words(decision: Decision) -> str:
    return ", ".join(_parts(decision)) or "added"


def _parts(decision: Decision) -> Iterator[str]:
    if decision.not_a_puzzle:
        yield "not a puzzle"
    if decision.board:
        status = f" ({decision.verdict.status})" if decision.verdict else ""
        yield f"board {'approved' if decision.approved else 'saved'}{status}"
    for name, value in decision.details.items():
        yield f"{'setter' if name == 'author' else name} {spell_detail(value) or 'none'}"
    said = {"wording confirmed": decision.confirmed, "dismissed": decision.dismissed}
    said["link attached"] = bool(decision.links or decision.witnesses)
    yield from (words for words, holds in said.items() if holds)


def restore(archive: Archive, puzzle_id: str, number: int, timeout: float) -> list[str]:
    """Decide again as decision `number` did, counted from 1."""

    def again(held: Held) -> Decision:
        if not 1 <= number <= len(decisions := history(held)):
            raise InputError(
                "no-such-decision", f"{held.id} has no decision {number}; it has {len(decisions)}."
            )
        return decisions[number - 1]

    return decide(archive, [puzzle_id], again, timeout)
