"""One file for each thing printed beside a grid, found by scanning: `stars.py` declares `STARS`."""

import json
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from ingest.model.legend import LegendItem, LegendText
from ingest.params._links import AsFields, AsNumber, AsPieces, Rows
from ingest.params._param import Finding, Param
from ingest.params._text import count_from_one, unbracketed

__all__ = [
    "AsFields",
    "AsNumber",
    "AsPieces",
    "Finding",
    "Param",
    "Rows",
    "all_params",
    "canonical_params",
    "find_param",
    "legend_of",
    "read_legend",
    "repeats_grid",
    "sought",
    "stated_params",
]


@cache
def all_params() -> Mapping[str, Param[Any]]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_")
    params = [getattr(import_module(f"{__name__}.{name}"), name.upper()) for name in names]
    return {param.name: param for param in params}


def find_param(name: str) -> Param[Any] | None:
    return all_params().get(name)


def sought(names: Iterable[str] | None) -> list[Param[Any]]:
    """The params of a clue form; with no form, those that mean the same in any genre."""
    if names is None:
        return [param for param in all_params().values() if param.is_unmistakable]
    return [param for name in names if (param := find_param(name))]


def canonical_params(params: Mapping[str, Any]) -> dict[str, Any]:
    """Equal for two ways of writing the same. A malformed value stays as it is, for the check to report."""
    canonical = dict(params)
    for param in sought(params):
        with suppress(TypeError, ValueError, LookupError):
            canonical[param.name] = param.canonical(params[param.name])
    return canonical


def legend_of(name: str, value: Any) -> list[LegendItem]:
    """How to draw a param. One that is unknown or malformed is shown as it stands."""
    param = find_param(name)
    if param and param.fits(value):
        return list(param.draw(param.check(value)))
    return [
        LegendText(f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}")
    ]


def read_legend(legend: Sequence[LegendItem], names: Iterable[str] | None) -> list[tuple[str, Finding]]:
    """Each param's findings, in the legend's order. No item is explained twice."""
    left = [item for item in legend if names is not None or (item.is_certain and not item.is_shared)]
    findings = []
    for param in sought(names):
        own = list(param.read([item for item in left if not item.is_shared])) or list(param.read(left))
        if names is None:
            plain = [finding for finding in own if not finding.needs_genre]
            # Lines that disagree are clues of some kind.
            own = plain if all(finding.value == plain[0].value for finding in plain) else []
        findings += [(param.name, finding) for finding in own]
        explained = {id(item) for finding in own for item in finding.items}
        left = [item for item in left if id(item) not in explained]
    return findings


def repeats_grid(item: LegendItem, rows: int, cols: int, cells: int) -> bool:
    """A range such as `1-6` over a Latin square of that size, or up to the count of cells, adds nothing."""
    count = count_from_one(unbracketed(item.text)) if isinstance(item, LegendText) else None
    return count is not None and (count == rows == cols or count == cells)


def stated_params(text: str, names: Iterable[str] | None = None) -> dict[str, Any]:
    """Only what the text says one way: "two stars (one star in the example)" fixes nothing."""
    stated = {param.name: list(param.stated(text)) for param in sought(names)}
    return {name: found[0] for name, found in stated.items() if found and found.count(found[0]) == len(found)}
