"""Run `review` as a user does, and open it in the system's Chromium."""

import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.cli.running import COMMAND, user_environment

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@contextmanager
def reviewing(archive, *options):
    """Gives the page's address."""
    command = [*COMMAND, "review", str(archive), "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=user_environment()) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    assert program, "The review page is tested in Chromium. Install it, and put it on PATH."
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser
