"""Small Akari pages."""

from reportlab.pdfgen.canvas import Canvas

CELL, PAGE = 30, 420
FOUR = ["...", ".4.", "..."]


def box_of(rows, left=150, top=130, margin=0):
    return left - margin, top - margin, left + CELL * len(rows[0]) + margin, top + CELL * len(rows) + margin


def print_page(path, heading, *grids):
    """A grid is its rows, with its left and top if it does not lie in the middle. `o` is a light."""
    pdf = Canvas(str(path), pagesize=(PAGE, PAGE), invariant=True)
    pdf.setFont("Helvetica-Bold", 18)
    pdf.drawString(60, 360, heading)
    for grid in grids:
        _draw(pdf, *(grid if isinstance(grid, tuple) else (grid, 150, 130)))
    pdf.save()
    return path


def _draw(pdf, rows, left, top):
    height, width, top = len(rows), len(rows[0]), PAGE - top
    pdf.setLineWidth(1)
    pdf.grid([left + CELL * n for n in range(width + 1)], [top - CELL * n for n in range(height + 1)])
    for row, line in enumerate(rows):
        for col, clue in enumerate(line):
            x, y = left + CELL * col, top - CELL * (row + 1)
            if clue == "o":
                pdf.circle(x + CELL / 2, y + CELL / 2, 10)
            elif clue != ".":
                pdf.setFillGray(0)
                pdf.rect(x, y, CELL, CELL, fill=True)
                pdf.setFillGray(1)
                pdf.drawCentredString(x + CELL / 2, y + 9, clue.strip("#"))
    pdf.setLineWidth(2.5)
    pdf.rect(left, top - height * CELL, width * CELL, height * CELL)
