"""Run the command line: in this process where that will do, and as a user does where it must."""

import os
import subprocess
import sys
from inspect import signature

from typer.testing import CliRunner

from ingest.cli.app import app

COMMAND = [sys.executable, "-m", "ingest"]
UNIQUE = "https://puzz.link/p?akari/3/3/j4j"
MULTIPLE = "https://puzz.link/p?akari/3/3/j.j"
BROKEN = "https://puzz.link/p?akari/3/3/j~j"


def invoke(*arguments, stdin=None):
    # Before 8.2, click mixes the two streams unless it is told not to.
    apart = {"mix_stderr": False} if "mix_stderr" in signature(CliRunner).parameters else {}
    return CliRunner(**apart).invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def user_environment(**extra):
    return {k: v for k, v in os.environ.items() if not k.startswith("PUZZLE_INGEST_")} | extra


def run(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stdin": subprocess.DEVNULL, **options}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, stderr=subprocess.PIPE, env=user_environment(**env or {}), timeout=300, **options
    )
