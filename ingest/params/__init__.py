"""One file for each thing printed beside a grid, found by scanning: `stars.py` declares `STARS`."""

import json
import pkgutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from ingest.model.legend import LegendItem, LegendText
from ingest.params._param import Finding, Param

__all__ = [
    "Finding",
    "Param",
    "all_params",
    "canonical_params",
    "find_param",
    "legend_of",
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


def stated_params(text: str, names: Iterable[str] | None = None) -> dict[str, Any]:
    """Only what the text says one way: "two stars (one star in the example)" fixes nothing."""
    stated = {param.name: list(param.stated(text)) for param in sought(names)}
    return {name: found[0] for name, found in stated.items() if found and found.count(found[0]) == len(found)}
