"""The one error that readers raise for bad input."""


class InputError(ValueError):
    """An input that can't be used. `code` is stable; the message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
