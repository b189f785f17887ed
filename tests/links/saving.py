# ruff: noqa: E501
"""Files as office programs and mail save them."""

import io
import zipfile
from email.message import EmailMessage
from html import escape

AKARI = "https://puzz.link/p?akari/3/3/j4j"
MASYU = "https://puzz.link/p?masyu/3/3/900"

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(files, compression=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as package:
        for name, content in files.items():
            package.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return {name: package.read(name) for name in package.namelist()}


def relations(address):
    link = f'<Relationship Id="r1" Type="{_RELATIONS}/hyperlink" Target="{escape(address)}" TargetMode="External"/>'
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{link}</Relationships>'


def docx(*paragraphs, address="https://example.com/"):
    """A hyperlink with the id `r1` leads to the address."""
    body = "".join(f"<w:p>{paragraph}</w:p>" for paragraph in paragraphs)
    names = f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{_RELATIONS}"'
    return zipped(
        {
            "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
            "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": relations(address),
        }
    )


def run(text):
    return f"<w:r><w:t>{escape(text)}</w:t></w:r>"


def opendocument(kind, body):
    spaces = ("office", "table", "text", "drawing")
    names = " ".join(
        f'xmlns:{n.removesuffix("ing")}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in spaces
    )
    content = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    names += ' xmlns:xlink="http://www.w3.org/1999/xlink"'
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": f"<office:document-content {names}>{content}</office:document-content>",
        }
    )


def mail(words, html=None, files=(), logo=None, encoding="base64"):
    message = EmailMessage()
    message["From"], message["Subject"] = "setter@example.com", "Puzzles"
    message.set_content(words, cte=encoding)
    if html:
        message.add_alternative(html, subtype="html", cte=encoding)
    for name, data in dict(files).items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    if logo:
        message.add_attachment(logo, "image", "png", filename="logo.png", disposition="inline", cid="<logo>")
    return message.as_bytes()
