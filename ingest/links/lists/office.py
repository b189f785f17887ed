"""Hand an Office or OpenDocument file to its reader. Each reader's library is slow to load."""

import io
import zipfile

from ingest.links.lists.listed import ListedLink
from ingest.links.lists.prose import links_in_prose
from ingest.links.lists.sniff import OLD_OFFICE, zip_kind
from ingest.links.lists.workbook import Workbook, workbook_links
from ingest.links.puzzlink import Layouts
from ingest.model.errors import InputError

MAX_UNPACKED_BYTES = 200_000_000


def office_links(data: bytes, layouts: Layouts) -> list[ListedLink]:
    try:
        content = _read(data)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # the libraries pass on whatever their zip and XML readers raise
        cause = (
            "has a password, or is no workbook" if data.startswith(OLD_OFFICE) else "is damaged or cut short"
        )
        raise InputError(
            "unsupported-file",
            f"The file {cause}. Save it again as .xlsx, .docx, .eml or .zip, without a password.",
        ) from error
    return links_in_prose(content, layouts) if isinstance(content, str) else workbook_links(content, layouts)


def _read(data: bytes) -> Workbook | str:
    if data.startswith(OLD_OFFICE):
        from ingest.links.lists.xls import read_xls

        return read_xls(data)
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        kind = zip_kind(package.namelist())
        size = sum(part.file_size for part in package.infolist())
    if kind == "folder":
        raise InputError(
            "no-inputs", "No PDF, picture or file of links was found in the zip file. Unpack it and look."
        )
    if kind == "other-document":
        raise InputError("unsupported-file", "This kind of document is not read. Save it as a PDF or .xlsx.")
    if size > MAX_UNPACKED_BYTES:
        message = f"The file unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Save it as CSV or a PDF."
        raise InputError("too-large", message)
    if kind == "xlsx":
        from ingest.links.lists.xlsx import read_xlsx

        return read_xlsx(data)
    if kind == "docx":
        from ingest.links.lists.docx import read_docx

        return read_docx(data)
    from ingest.links.lists.opendocument import read_opendocument

    return read_opendocument(data)
