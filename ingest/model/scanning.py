"""A package with one declaration in each file, loaded on demand."""

import json
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
INDEX = "index.json"


class Shelf(Generic[T]):
    """A file's name is its declaration's id. Subpackages only group the files."""

    def __init__(self, package: str, name: str) -> None:
        self._package = package
        self._name = name

    @cached_property
    def _modules(self) -> dict[str, str]:
        modules = _modules_in(files(self._package), self._package)
        return dict(sorted((module.rpartition(".")[2].replace("_", "-"), module) for module in modules))

    def ids(self) -> tuple[str, ...]:
        return tuple(self._modules)

    def group(self, wanted: str) -> str:
        """The subpackage that holds it."""
        return self._modules[wanted].split(".")[-2]

    def find(self, wanted: str | None) -> T | None:
        return self._load(wanted) if wanted in self._modules else None

    def all(self) -> tuple[T, ...]:
        return tuple(map(self._load, self._modules))

    def _load(self, wanted: str) -> T:
        declared: T = getattr(import_module(self._modules[wanted]), self._name)
        return declared

    def index(self) -> list[dict[str, Any]]:
        """What can be known of each without loading it. `make schemas` writes this."""
        entries = json.loads(files(self._package).joinpath(INDEX).read_bytes())
        return [
            {key: tuple(v) if isinstance(v, list) else v for key, v in entry.items()} for entry in entries
        ]


def _modules_in(folder: Traversable, package: str) -> Iterator[str]:
    for entry in folder.iterdir():
        if entry.name.startswith(("_", ".")):
            continue
        if entry.name.endswith(".py"):
            yield f"{package}.{entry.name.removesuffix('.py')}"
        elif entry.is_dir():
            yield from _modules_in(entry, f"{package}.{entry.name}")
