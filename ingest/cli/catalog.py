"""What the code supports, for `genres`, `schema` and the files that are generated from them.

`python -m ingest.cli.catalog` rewrites those files, from the root of a checkout.
"""

import json
from typing import Any

from ingest.genres import all_genres
from ingest.model.document import FORMAT, Document


def document_schema() -> dict[str, Any]:
    """Describes what `verify` reads as well as what `extract` writes, so it requires only a board."""
    schema = Document.model_json_schema()
    verified = Document.model_json_schema(mode="serialization")["$defs"]["Puzzle"]["properties"]["verified"]
    schema["$defs"]["Puzzle"]["properties"]["verified"] = verified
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
