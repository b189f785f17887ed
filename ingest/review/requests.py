"""What the page sends."""

from typing import TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict

from ingest.archive.parsing import parse_json
from ingest.geometry import Box
from ingest.model.document import Doubt
from ingest.review.draft import Edited
from ingest.review.edits import Edit

M = TypeVar("M", bound=BaseModel)


def body(model: type[M]) -> M:
    return model.model_validate(parse_json(request.get_data()))


class EditRequest(BaseModel):
    draft: Edited
    edit: Edit


class Seen(BaseModel):
    """Any draft will do for one."""

    revision: str | None = None


class Chosen(BaseModel):
    ids: list[str] = []


class DetailsRequest(Chosen):
    details: dict[str, str]


class MergeRequest(BaseModel):
    spelling: str
    into: str


class ConfirmRequest(BaseModel):
    doubt: Doubt


class RestoreRequest(BaseModel):
    number: int


class SplitRequest(BaseModel):
    row: int | None = None
    column: int | None = None


class LinkRequest(Seen):
    link: str
    as_board: bool = False


class AddRequest(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    where: str
    page: int | None = None
    box: Box | None = None
    size: tuple[int, int] | None = None
    grid: str | None = None
    link: str | None = None
