"""A Word file as text: a line for each paragraph, with each hyperlink's address before its label."""

import io
from typing import Any

import mammoth
from mammoth.documents import Break, Hyperlink, Paragraph, Tab, Text


def read_docx(data: bytes) -> str:
    parts: list[str] = []

    def take_words(document: Any) -> Any:
        notes = [document.notes.resolve(reference) for reference in _note_references(document)]
        parts.append(_words(document))
        parts.extend(_words(element) for aside in (*notes, *document.comments) for element in aside.body)
        return document.copy(children=[])  # the HTML is not wanted

    mammoth.convert_to_html(io.BytesIO(data), transform_document=take_words)
    return "".join(parts)


def _note_references(document: Any) -> list[Any]:
    return list(mammoth.transforms.get_descendants_of_type(document, mammoth.documents.NoteReference))


def _words(element: Any) -> str:
    if isinstance(element, Text):
        return str(element.value)
    if isinstance(element, Tab | Break):
        return "\t" if isinstance(element, Tab) else "\n"
    words = "".join(map(_words, getattr(element, "children", ())))
    if isinstance(element, Hyperlink) and element.href:
        # A field code keeps what follows `#` apart, and that is where a Penpa link has its puzzle.
        address = element.href.replace('" \\l "', "#").partition('"')[0]
        # A label that is the address may come in several runs, each of them a hyperlink.
        return f"<{address}>" if words.strip() in address else f"<{address}>{words}"
    return f"{words}\n" if isinstance(element, Paragraph) else words
