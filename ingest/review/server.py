"""Serve the page on the loopback address."""

import logging
import socket
import threading
import webbrowser

from flask import Flask
from waitress.server import create_server

from ingest.model.errors import InputError

_LOOPBACK = "127.0.0.1"
_THREADS = 8  # a slow solve must not hold up the edits that follow it


class Server:
    def __init__(self, app: Flask, port: int) -> None:
        """Listens from here on. Port 0 is any free one."""
        try:
            listener = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            message = f"Port {port} can't be used: {error.strerror}. Choose another --port, or leave it out."
            raise InputError("port-not-free", message) from None
        self.url = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            app, sockets=[listener], threads=_THREADS, max_request_body_size=app.config["MAX_CONTENT_LENGTH"]
        )

    def open_browser(self) -> None:
        """In a thread, since some browsers return only when they are closed."""
        threading.Thread(target=webbrowser.open, args=[self.url], daemon=True).start()

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()
