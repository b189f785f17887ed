"""The most that an input may ask for. Each lies well above what contests publish."""

from ingest.model.errors import InputError

MAX_FILE_BYTES = 500_000_000
MAX_PACKED_DEPTH = 4  # a zip file in a zip file, in a mail of a mailbox
MAX_PAGES = 2_000
MAX_PAGE_PIXELS = 120_000_000
MAX_SIDE = 200  # rows or columns of a board
MAX_MARKS = 100_000
MAX_LINK_CHARS = 1_000_000
MAX_INFLATED_BYTES = 8_000_000
MAX_JSON_DEPTH = 64


def file_too_large() -> InputError:
    return InputError("too-large", f"It is larger than {MAX_FILE_BYTES // 10**6} MB. Split it.")


def grid_too_large(rows: int, cols: int) -> InputError:
    return InputError("too-large", f"The grid is {rows} by {cols}; the limit is {MAX_SIDE} a side.")


def too_many_marks() -> InputError:
    return InputError("too-large", f"The link holds more than {MAX_MARKS:,} marks, which is the limit.")
