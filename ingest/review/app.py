"""The page's routes. They serve the page of the same version, and are no public interface."""

import mimetypes
from typing import TypeVar

from flask import Flask, Response, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException

from ingest.archive.filters import Filters
from ingest.archive.parsing import first_fault, parse_json
from ingest.archive.store import Archive
from ingest.checks.solution import check_printed_solution
from ingest.genres import all_genres
from ingest.model.errors import InputError
from ingest.pipeline.verify import verify_puzzle
from ingest.review import guard
from ingest.review.draft import Draft
from ingest.review.edits import Edit
from ingest.review.picture import picture_png
from ingest.review.queue import queue, row
from ingest.review.views import Json, draft_view, held_view

M = TypeVar("M", bound=BaseModel)

_LARGEST_REQUEST = 32_000_000  # bytes; a board with the most marks, and two solutions


class _EditRequest(BaseModel):
    draft: Draft
    edit: Edit


def create_app(archive: Archive, filters: Filters, timeout: float) -> Flask:
    # Windows' registry may call these plain text, and a browser would then refuse them.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_error_handler(Exception, _explain)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/archive")
    def about() -> Json:
        genres = [{"id": genre.id, "name": genre.names[0]} for genre in all_genres()]
        return {"name": archive.folder.root.resolve().name, "genres": genres}

    @app.get("/api/queue")
    def listed() -> Json:
        entries = queue(archive, filters, request.args.get("search", ""))
        return {
            "rows": [row(entry) for entry in entries[: request.args.get("limit", type=int)]],
            "total": len(entries),
            "toReview": sum(entry.to_review for entry in entries),
        }

    @app.get("/api/puzzles/<puzzle_id>")
    def opened(puzzle_id: str) -> Json:
        return held_view(archive.get(puzzle_id))

    @app.get("/api/puzzles/<puzzle_id>/source.png")
    def picture(puzzle_id: str) -> Response:
        return Response(picture_png(archive.get(puzzle_id)), mimetype="image/png")

    @app.post("/api/edit")
    def edited() -> Json:
        asked = _body(_EditRequest)
        return draft_view(asked.edit.on(asked.draft))

    @app.post("/api/judge")
    def judged() -> Json:
        draft = _body(Draft)
        puzzle = check_printed_solution(verify_puzzle(draft.puzzle, timeout))
        return draft_view(draft.model_copy(update={"puzzle": puzzle}))

    @app.post("/api/puzzles/<puzzle_id>/approve")
    def approved(puzzle_id: str) -> Json:
        return held_view(archive.approve(puzzle_id, _body(Draft).puzzle, timeout))

    @app.post("/api/puzzles/<puzzle_id>/reject")
    def rejected(puzzle_id: str) -> Json:
        return held_view(archive.reject(puzzle_id))

    @app.post("/api/puzzles/<puzzle_id>/undo")
    def undone(puzzle_id: str) -> Json:
        return held_view(archive.undo(puzzle_id))

    return app


def _body(model: type[M]) -> M:
    return model.model_validate(parse_json(request.get_data()))


def _explain(error: Exception) -> tuple[Json, int]:
    match error:
        case HTTPException():
            return {"error": error.description}, error.code or 500
        case InputError():
            return {"error": error.message}, 404 if error.code == "no-such-puzzle" else 400
        case ValidationError():
            return {"error": f"That does not fit the format: {first_fault(error)}."}, 400
    return {"error": InputError.bug(error).message}, 500
