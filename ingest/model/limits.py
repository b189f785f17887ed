"""The most that an input may ask for. Each lies well above what contests publish."""

MAX_FILE_BYTES = 500_000_000
MAX_PAGES = 2_000
MAX_PAGE_PIXELS = 120_000_000
MAX_SIDE = 200  # rows or columns of a board
MAX_MARKS = 100_000
MAX_LINK_CHARS = 1_000_000
MAX_INFLATED_BYTES = 8_000_000
MAX_JSON_DEPTH = 64
