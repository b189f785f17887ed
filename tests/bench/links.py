"""How fast links decode, and in how much memory: `python tests/bench/links.py FOLDER`.

Every link in the folder's .txt, .csv and .jsonl files is repeated to make up the counts.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import psutil

from ingest.links.address import Kind, kind_of
from ingest.links.find import find_links

COMMAND = [sys.executable, "-c", "from ingest.cli import main; main()", "extract", "--no-verify", "--json"]


def measure(argument):
    """Wall seconds, CPU seconds and peak megabytes (of the command, and of its largest worker) of one run."""
    started, before, command, worker = time.perf_counter(), os.times(), 0, 0
    process = psutil.Popen([*COMMAND, argument], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            command = max(command, process.memory_info().rss)
            worker = max([worker, *(child.memory_info().rss for child in process.children())])
        except psutil.Error:
            continue  # it has just ended
        time.sleep(0.02)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - started, cpu, command / 10**6, worker / 10**6


def main(folder):
    files = sorted(path for path in folder.iterdir() if path.suffix in (".txt", ".csv", ".jsonl"))
    found = [link.url for path in files for link in find_links(path.read_text(encoding="utf-8"))]
    links = [url for url in found if kind_of(url) is not Kind.SHORT]
    print(f"{len(links)} links\n{'':14}{'wall s':>8}{'CPU s':>8}{'MB':>8}{'worker MB':>11}")
    row = "{:14}{:8.2f}{:8.2f}{:8.0f}{:11.0f}".format
    print(row("one, cold", *min(measure(links[0]) for _ in range(5))))
    with tempfile.TemporaryDirectory() as scratch:
        for count in (2_000, 20_000):
            listing = Path(scratch, "links.txt")
            listing.write_text("\n".join(islice(cycle(links), count)), encoding="utf-8")
            print(row(f"{count:,}", *measure(str(listing))), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
