"""The page's routes. Those of version 1.0 stay as they were; the others may change."""

import mimetypes
from functools import lru_cache, partial

from flask import Flask, Response, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from ingest.archive.filters import Filters
from ingest.archive.parsing import first_fault
from ingest.archive.store import Archive
from ingest.checks.solution import check_printed_solution
from ingest.curation.setters import setters
from ingest.genres import genre_names
from ingest.model.errors import InputError
from ingest.pipeline.verify import verify_puzzle
from ingest.review import guard
from ingest.review.actions import add_actions
from ingest.review.draft import Edited
from ingest.review.messages import for_the_page
from ingest.review.pages import page_outlines, page_picture, sources_view
from ingest.review.picture import crop_png, picture_png
from ingest.review.queue import problem_queue, queue, row
from ingest.review.requests import EditRequest, body
from ingest.review.tools import tools_of_any_genre
from ingest.review.views import Json, draft_view, item_view

_LARGEST_REQUEST = 32_000_000  # bytes; a board with the most marks, and two solutions
_STATUSES = {"no-such-puzzle": 404, "changed-meanwhile": 409}
# Only a new start of the server can mend these, so here a flag has to be named.
_REMEDIES = {
    "password-needed": "This PDF is locked. To see its pages, start the review again with --password.",
    "unresolved-link": "Open this short link in your browser, and paste the address that it leads to.",
}


def create_app(
    archive: Archive, filters: Filters, timeout: float, *, password: str | None = None, resolve: bool = False
) -> Flask:
    # Windows' registry may call these plain text, and a browser would then refuse them.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_error_handler(Exception, _explain)
    app.get("/")(lambda: app.send_static_file("index.html"))
    _add_lists(app, archive, filters)
    _add_puzzles(app, archive, timeout)
    _add_pages(app, archive, password)
    add_actions(app, archive, timeout, password=password, resolve=resolve)
    return app


def _add_lists(app: Flask, archive: Archive, filters: Filters) -> None:
    @app.get("/api/archive")
    def about() -> Json:
        genres = [{"id": genre.id, "name": genre.names[0]} for genre in genre_names()]
        return {"name": archive.folder.root.resolve().name, "genres": genres, "tools": tools_of_any_genre()}

    @app.get("/api/queue")
    def listed() -> Json:
        search, limit = request.args.get("search", ""), request.args.get("limit", type=int)
        entries, problems = queue(archive, filters, search), problem_queue(archive, filters, search)
        return {
            "rows": [row(entry) for entry in entries[:limit]],
            "total": len(entries),
            "toReview": sum(entry.to_review for entry in entries),
            "problems": problems,
        }

    @app.get("/api/sources")
    def sources() -> Json:
        return sources_view(archive, filters)

    @app.get("/api/setters")
    def spellings() -> Json:
        return {"setters": [setter._asdict() for setter in setters(archive)]}


def _add_puzzles(app: Flask, archive: Archive, timeout: float) -> None:
    @app.get("/api/puzzles/<item_id>")
    def opened(item_id: str) -> Json:
        return item_view(archive, archive.find_all([item_id])[0])

    @app.get("/api/puzzles/<puzzle_id>/source.png")
    def picture(puzzle_id: str) -> Response:
        return Response(picture_png(archive.get(puzzle_id)), mimetype="image/png")

    @app.get("/api/puzzles/<item_id>/crop.png")
    def crop(item_id: str) -> Response:
        return Response(crop_png(archive.find_all([item_id])[0]), mimetype="image/png")

    @app.post("/api/edit")
    def edited() -> Json:
        asked = body(EditRequest)
        return draft_view(asked.edit.on(asked.draft))

    @app.post("/api/judge")
    def judged() -> Json:
        draft = body(Edited)
        return draft_view(draft.holding(check_printed_solution(verify_puzzle(draft.puzzle, timeout))))


def _add_pages(app: Flask, archive: Archive, password: str | None) -> None:
    picture_of = lru_cache(maxsize=8)(partial(page_picture, archive, password=password))

    @app.get("/api/sources/<key>/pages/<int:number>")
    def page(key: str, number: int) -> Json:
        _, box, count = picture_of(key, number)
        name, outlines = archive.provenances()[key].input, page_outlines(archive, key, number)
        return {"key": key, "name": name, "number": number, "count": count, "box": box, "outlines": outlines}

    @app.get("/api/sources/<key>/pages/<int:number>.jpg")
    def page_jpeg(key: str, number: int) -> Response:
        return Response(picture_of(key, number)[0], mimetype="image/jpeg")


def _explain(error: Exception) -> tuple[Json, int]:
    match error:
        case HTTPException():
            return {"error": error.description}, error.code or 500
        case InputError():
            message = _REMEDIES.get(error.code) or for_the_page(error.message)
            return {"error": message, "code": error.code}, _STATUSES.get(error.code, 400)
        case ValidationError():
            return {"error": f"That does not fit the format: {first_fault(error)}."}, 400
    return {"error": InputError.bug(error).message}, 500
