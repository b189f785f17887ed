"""Keep other web sites, which the same browser may have open, away from the archive."""

import re

from flask import Response, abort, request

# Any port, so that a forwarded one works. A site that points its own name at 127.0.0.1 fails here.
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "")
    if not _LOCAL_HOST.fullmatch(host):
        abort(403, "This page answers only at 127.0.0.1 or localhost.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "Another site may not use this page.")
    # A form on another site can't send JSON, even from a browser that sends no Origin.
    if request.method == "POST" and not request.is_json:
        abort(415, "Send JSON.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
