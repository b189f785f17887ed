"""Small PDFs of the genres' examples."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from fixtures.printing import PLAIN, Figure, house_style
from ingest.genres import find_genre
from ingest.pipeline.extract import extract_input
from ingest.pipeline.job import Input, Options


def example(genre):
    return find_genre(genre).example()


def answer(genre):
    return find_genre(genre).judge(example(genre), (), 10).solution


def unsolved(genre, board=None):
    return Figure(board or example(genre), house_style(find_genre(genre), PLAIN))


def solved(genre, marks=None):
    return Figure(example(genre), house_style(find_genre(genre), PLAIN), marks or answer(genre))


def page(*figures, heading="", text=(), link=None):
    """The figures stand side by side under the words. `link` is an annotation under the first."""
    return figures, heading, text, link


def pdf(*pages):
    file = BytesIO()
    canvas = Canvas(file, pagesize=(540, 400), invariant=True)
    for figures, heading, text, link in pages:
        canvas.setFont("Helvetica-Bold", 16)
        canvas.drawString(40, 365, heading)
        canvas.setFont("Helvetica", 9)
        for index, line in enumerate(text):
            canvas.drawString(40, 345 - 11 * index, line)
        canvas.drawString(40, 12, "This sample page was made for the tests of puzzle-ingest.")
        x = 40
        for figure in figures:
            figure.draw(canvas, x, 80)
            x += figure.size[0] + 50
        if link:
            canvas.drawString(40, 55, "Solve online")
            canvas.linkURL(link, (40, 52, 95, 64))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def read(*pages, name="booklet.pdf", **options):
    return extract_input(Input(name, pdf(*pages)), Options(**options))
