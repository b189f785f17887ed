"""Whether a source that an archive has is read again, and with which options."""

from dataclasses import replace
from typing import Any

from ingest._version import version
from ingest.archive.sourcefile import Provenance
from ingest.pipeline.job import Options

# They say how a run goes, and not what it reads. The password must not be kept.
_NOT_RECORDED = ("password", "debug")


def recorded(options: Options) -> dict[str, Any]:
    """The options that shape a reading."""
    named = {name: value for name, value in vars(options).items() if name not in _NOT_RECORDED}
    named |= {"timeout": float(options.timeout), "pages": options.pages and sorted(options.pages)}
    return {name: value for name, value in named.items() if value is not None}


def no_weaker(options: Options, earlier: Provenance) -> Options:
    """What an earlier run was told still holds, and the solver has no less time than it had."""
    before = earlier.options
    told = {name: before[name] for name, value in vars(options).items() if value is None and name in before}
    told.pop("pages", None)
    solved = bool(before.get("verify"))
    timeout = max(options.timeout, before.get("timeout", 0)) if solved else options.timeout
    return replace(options, **told, verify=options.verify or solved, timeout=timeout)


def is_current(earlier: Provenance, options: Options) -> bool:
    """It has all that reading with these options would give."""
    before, wanted = earlier.options, recorded(options)
    if "pages" not in before or set(wanted.get("pages", [0])) <= set(before["pages"]):
        wanted = {name: value for name, value in wanted.items() if name != "pages"}
        before = {name: value for name, value in before.items() if name != "pages"}
    if before.get("resolve"):
        wanted["resolve"] = True
    return earlier.settled and (earlier.version, before) == (version(), wanted)


def needs_the_network(earlier: Provenance, options: Options) -> bool:
    """Reading it again would lose what its short links gave, and only the user may allow the network."""
    return bool(earlier.options.get("resolve")) and not options.resolve
