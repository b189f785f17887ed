"""Small PDFs and pictures, made on the spot."""

from io import BytesIO

import numpy as np
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from ingest.pages.source import open_pages

RULES = (
    "Place lights in the white cells until the whole board is lit.",
    "A number tells the count of bulbs that stand beside the wall.",
)
BLOCK = (100, 300, 160, 340)  # a black block, as x0, top, x1, bottom in points


def draw_page(canvas):
    canvas.setFont("Helvetica-Bold", 20)
    canvas.drawString(100, 500, "Akari Puzzle")
    canvas.setFont("Helvetica", 11)
    for row, line in enumerate(RULES):
        canvas.drawString(60, 470 - 16 * row, line)
    canvas.rect(BLOCK[0], 600 - BLOCK[3], 60, 40, stroke=0, fill=1)


def pdf(draw=draw_page, size=(420, 600), pages=1, **options):
    file = BytesIO()
    canvas = Canvas(file, pagesize=size, **options)
    for _ in range(pages):
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def first_page(data, password=None):
    with open_pages(data, password) as pages:
        return pages.page(1)


def printed(draw=draw_page):
    """The page as a picture, at 200 dpi."""
    return Image.fromarray(first_page(pdf(draw)).pixels)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def block_of(page):
    """Where the black block is, in the source's units."""
    dark = page.pixels < 60
    rows = np.flatnonzero(dark.sum(axis=1) > 100)
    rows = [row for row in rows if dark[row - 20 : row + 21].all(axis=0).sum() > 60]
    cols = np.flatnonzero(dark[rows[0] : rows[-1]].all(axis=0))
    rows = np.flatnonzero(dark[:, cols[2] : cols[-3]].all(axis=1))
    return page.to_source((cols[0], rows[0], cols[-1] + 1, rows[-1] + 1))


def text_of(words):
    return " ".join(word.text for word in words)
