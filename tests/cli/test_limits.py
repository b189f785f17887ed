"""Past each limit the command refuses, with its memory and processor time capped."""

import base64
import json
import os
import struct
import subprocess
import sys
import zlib
from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from ingest.model import limits

MEMORY_BYTES, CPU_SECONDS = 1_500_000_000, 30


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))


def huge_picture(side=60_000):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(side))) + chunk(b"IEND", b"")


def long_pdf():
    file = BytesIO()
    canvas = Canvas(file)
    for _ in range(limits.MAX_PAGES + 1):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def inflating_link():
    packer = zlib.compressobj(wbits=-15)
    packed = b"".join(packer.compress(bytes(limits.MAX_INFLATED_BYTES)) for _ in range(10)) + packer.flush()
    return b"https://example.org/penpa-edit/#m=solve&p=" + base64.b64encode(packed)


def board(**fields):
    return json.dumps({"puzzles": [{"genre": "akari", "board": {"rows": 3, "cols": 3, **fields}}]}).encode()


CASES = {
    "pixels": ("extract", huge_picture, "too-large"),
    "pages": ("extract", long_pdf, "too-large"),
    "link size": (
        "extract",
        lambda: b"https://puzz.link/p?akari/9/9/" + b"z" * limits.MAX_LINK_CHARS,
        "too-large",
    ),
    "inflated size": ("extract", inflating_link, "too-large"),
    "board in a link": ("extract", lambda: b"https://puzz.link/p?akari/99999/99999/", "too-large"),
    "board size": ("verify", lambda: board(rows=10**9), "bad-entry"),
    "marks": ("verify", lambda: board(marks=[{"kind": "shade"}] * (limits.MAX_MARKS + 1)), "bad-entry"),
    "nesting": ("verify", lambda: b"[" * 100_000 + b"]" * 100_000, "too-deep"),
}


@pytest.mark.parametrize("limit", CASES)
def test_past_a_limit_the_refusal_is_one_clear_problem(limit, tmp_path):
    command, content, code = CASES[limit]
    (tmp_path / "input").write_bytes(content())

    done = subprocess.run(
        [sys.executable, "-m", "ingest", command, tmp_path / "input", "--json", "--jobs", "1"],
        capture_output=True,
        preexec_fn=cap if os.name == "posix" else None,
    )

    document = json.loads(done.stdout)
    assert (done.returncode, document["puzzles"]) == (1, [])
    [problem] = document["problems"]
    assert (problem["code"], problem["source"]["input"]) == (code, "input")
    assert len(problem["message"]) < 400
