"""The routes that change the archive."""

from collections.abc import Sequence

from flask import Flask

from ingest.archive.deciding import decide
from ingest.archive.decision import Decision
from ingest.archive.held import Held
from ingest.archive.store import Archive
from ingest.curation.confirming import confirm
from ingest.curation.curator import Curator
from ingest.curation.details import read_details
from ingest.curation.history import restore
from ingest.curation.saving import check_unchanged, save_puzzle
from ingest.review import requests
from ingest.review.draft import Edited
from ingest.review.requests import body
from ingest.review.views import Json, item_view


def add_actions(app: Flask, archive: Archive, timeout: float, *, password: str | None, resolve: bool) -> None:
    """Each answers with the ids that it `changed`; one about a single puzzle, with that puzzle too."""
    curator = Curator(archive.folder.root, timeout=timeout, password=password)

    def showing(item_id: str, changed: Sequence[str]) -> Json:
        return item_view(archive, archive.find_all([item_id])[0]) | {"changed": changed}

    @app.post("/api/puzzles/<puzzle_id>/<any(approve, save):how>")
    def saved(puzzle_id: str, how: str) -> Json:
        draft, approve = body(Edited), how == "approve"
        changed = save_puzzle(
            archive, puzzle_id, draft.puzzle, approve=approve, revision=draft.revision, timeout=timeout
        )
        return showing(puzzle_id, changed)

    @app.post("/api/puzzles/<puzzle_id>/reject")
    def rejected(puzzle_id: str) -> Json:
        revision = body(requests.Seen).revision

        def rejecting(held: Held) -> Decision:
            check_unchanged(held, revision)
            return held.decision.but(not_a_puzzle=True)

        return showing(puzzle_id, decide(archive, [puzzle_id], rejecting, timeout))

    @app.post("/api/puzzles/<item_id>/<any(dismiss, undo, redo):how>")
    def stepped(item_id: str, how: str) -> Json:
        changed = getattr(curator, how)(item_id)
        is_gone = how == "undo" and not archive.has(item_id)  # an added grid goes with its first decision
        return {"changed": changed} if is_gone else showing(item_id, changed)

    @app.post("/api/puzzles/<puzzle_id>/confirm")
    def confirmed(puzzle_id: str) -> Json:
        return showing(puzzle_id, confirm(archive, puzzle_id, timeout, body(requests.ConfirmRequest).doubt))

    @app.post("/api/puzzles/<puzzle_id>/restore")
    def restored(puzzle_id: str) -> Json:
        return showing(puzzle_id, restore(archive, puzzle_id, body(requests.RestoreRequest).number, timeout))

    @app.post("/api/puzzles/<puzzle_id>/attach")
    def attached(puzzle_id: str) -> Json:
        asked = body(requests.LinkRequest)
        check_unchanged(archive.get(puzzle_id), asked.revision)
        return showing(
            puzzle_id, curator.attach(puzzle_id, asked.link, as_board=asked.as_board, resolve=resolve)
        )

    @app.post("/api/puzzles/<puzzle_id>/split")
    def split(puzzle_id: str) -> Json:
        return {"changed": curator.split(puzzle_id, **body(requests.SplitRequest).model_dump())}

    @app.post("/api/<any(approve, reject, dismiss, undo, redo):how>")
    def of_many(how: str) -> Json:
        return {"changed": getattr(curator, how)(*body(requests.Chosen).ids)}

    @app.post("/api/join")
    def joined() -> Json:
        return {"changed": curator.join(*body(requests.Chosen).ids or [""])}

    @app.post("/api/details")
    def detailed() -> Json:
        asked = body(requests.DetailsRequest)
        return {"changed": curator.edit(*asked.ids, **read_details(asked.details))}

    @app.post("/api/setters")
    def merged() -> Json:
        asked = body(requests.MergeRequest)
        return {"changed": curator.merge_setters(asked.spelling, into=asked.into)}

    @app.post("/api/add")
    def added() -> Json:
        return {"changed": curator.add(**body(requests.AddRequest).model_dump(), resolve=resolve)}
