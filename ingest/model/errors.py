"""The error that readers raise for bad input, and the two that rules raise for a board."""


class InputError(ValueError):
    """An input that can't be used. `code` is stable; the message gives the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    @classmethod
    def bug(cls, error: Exception) -> "InputError":
        """A fault of ours, reported like any other so that it costs only the page or line that met it."""
        cause = f"{type(error).__name__}: {error}".splitlines()[0][:200]
        return cls(
            "internal-error", f"puzzle-ingest failed here ({cause}). Please report it, with this input."
        )


class Invalid(Exception):
    """The board does not fit the genre; the message says why."""


class Unsupported(Exception):
    """The board may be a fair puzzle, but these rules can't judge it; the message says why."""
