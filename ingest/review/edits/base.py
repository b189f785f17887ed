from pydantic import BaseModel, ConfigDict


class BaseEdit(BaseModel):
    """Each kind has its name in `do`, and a method `on` from a draft to the next."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
