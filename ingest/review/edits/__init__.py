"""Every change that the page can make to a draft."""

from typing import Annotated

from pydantic import Field

from ingest.review.edits.cells import Hole, Resize
from ingest.review.edits.clues import Write
from ingest.review.edits.doubts import Accept, Keep
from ingest.review.edits.fields import SetDetail, SetGenre, SetParam, SetRole, SetVariants
from ingest.review.edits.marks import Clear, Color, Cycle, Draw, Toggle, Turn

Edit = Annotated[
    Write | Toggle | Cycle | Color | Turn | Draw | Clear | Hole | Resize | Accept | Keep
    | SetGenre | SetRole | SetVariants | SetDetail | SetParam,
    Field(discriminator="do"),
]  # fmt: skip
