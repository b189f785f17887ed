"""What the code supports, for `genres`, `schema` and the files that are generated from them.

`python -m ingest.cli.catalog` rewrites those files, from the root of a checkout.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ingest.genres import all_genres
from ingest.model.document import FORMAT, Document, Puzzle
from ingest.model.names import GenreNames, VariantNames
from ingest.model.scanning import INDEX
from ingest.variants import all_variants


def document_schema() -> dict[str, Any]:
    """Describes what `verify` reads as well as what `extract` writes, so it requires only a board."""
    schema = Document.model_json_schema()
    written = Document.model_json_schema(mode="serialization")["$defs"]["Puzzle"]["properties"]
    schema["$defs"]["Puzzle"]["properties"] |= {name: written[name] for name in Puzzle.model_computed_fields}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": FORMAT}


def genre_list() -> list[dict[str, Any]]:
    return [
        {
            "id": genre.id,
            "names": genre.names,
            "rules": genre.summary,
            "variants": genre.variants,
            "params": genre.form.params,
            "solution": genre.answer,
        }
        for genre in all_genres()
    ]


def as_text(content: object) -> str:
    return json.dumps(content, indent=2, ensure_ascii=False)


def _index(entries: Iterable[GenreNames | VariantNames]) -> str:
    return "[\n" + ",\n".join(json.dumps(asdict(entry), ensure_ascii=False) for entry in entries) + "\n]\n"


def _genre_index() -> str:
    return _index(
        GenreNames(g.id, g.names, g.summary, g.variants, g.tags, g.statements, g.link.ids if g.link else ())
        for g in all_genres()
    )


def generated_files(root: Path) -> dict[Path, str]:
    """What each file should hold."""
    return {
        root / "schemas" / "document.schema.json": as_text(document_schema()) + "\n",
        root / "schemas" / "genres.json": as_text(genre_list()) + "\n",
        root / "ingest" / "genres" / INDEX: _genre_index(),
        root / "ingest" / "variants" / INDEX: _index(
            VariantNames(variant.id, variant.names, variant.statements) for variant in all_variants()
        ),
    }


if __name__ == "__main__":
    for path, text in generated_files(Path.cwd()).items():
        path.write_bytes(text.encode())
