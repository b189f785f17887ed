"""The one place that runs Tesseract."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from ingest.geometry import Box
from ingest.model.errors import InputError
from ingest.pages.page import Pixels

TIMEOUT = 60.0  # seconds; a full page takes two or three
PROGRAM_VARIABLE = "PUZZLE_INGEST_TESSERACT"

_INSTALL = (
    "Install it with its English data (apt install tesseract-ocr, brew install tesseract or "
    f"winget install UB-Mannheim.TesseractOCR), set {PROGRAM_VARIABLE} to where it is, "
    "or name the genre with --genre."
)


@dataclass(frozen=True)
class OcrWord:
    text: str
    box: Box
    confidence: float  # 0 to 100


def _program() -> str | None:
    """Where Tesseract is, if not on PATH. Its installer for Windows does not put it there."""
    if chosen := os.environ.get(PROGRAM_VARIABLE, "").strip('"'):
        return shutil.which("tesseract", path=chosen) or chosen  # its folder will do
    if "PROGRAMFILES" in os.environ and not shutil.which("tesseract"):
        return shutil.which("tesseract", path=Path(os.environ["PROGRAMFILES"], "Tesseract-OCR"))
    return None


def _check_data(language: str, installed: list[str]) -> None:
    for name in language.split("+"):
        if name not in installed:
            package = f"tesseract-ocr-{name.replace('_', '-').lower()}"
            message = (
                f"Tesseract has no data for the language {name}. Install it (apt install {package}, "
                "brew install tesseract-lang), or give --language one that it has: "
                f"{', '.join(sorted(set(installed) - {'osd'}))}."
            )
            raise InputError("tesseract-language", message)


def recognise(pixels: Pixels, language: str | None = None) -> list[OcrWord]:
    """The words of a single column of level text."""
    import pytesseract  # slow to import, and most booklets never need it

    if program := _program():
        pytesseract.pytesseract.tesseract_cmd = program
    # Its threads cost three times what they save.
    os.environ.setdefault("OMP_THREAD_LIMIT", "1")
    image = Image.fromarray(pixels)
    image.format = "PPM"  # spares compressing the temporary file
    config = "--psm 6 --dpi 300 -c tessedit_do_invert=0 -c tessedit_create_tsv=1"
    try:
        if language:  # Tesseract carries on without one of several
            _check_data(language, pytesseract.get_languages())
        table = pytesseract.run_and_get_output(image, "tsv", language or "eng", config, timeout=TIMEOUT)
    except pytesseract.TesseractNotFoundError as error:
        message = f"Reading the words of a scan or picture needs Tesseract. {_INSTALL}"
        raise InputError("tesseract-missing", message) from error
    except (pytesseract.TesseractError, OSError, UnicodeError) as error:
        message = f"Tesseract failed, so the page's words were not read. {_INSTALL}"
        raise InputError("tesseract-failed", message) from error
    except RuntimeError as error:  # how pytesseract reports a timeout
        message = f"Tesseract gave no answer in {TIMEOUT:g} s. Try again, or name the genre with --genre."
        raise InputError("tesseract-timeout", message) from error

    words = []
    for row in table.splitlines()[1:]:
        fields = row.split("\t")
        if len(fields) == 12 and (text := fields[11].strip()):
            x, y, width, height, confidence = map(float, fields[6:11])
            words.append(OcrWord(text, (x, y, x + width, y + height), confidence))
    return words
