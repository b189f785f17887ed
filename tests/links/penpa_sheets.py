"""Penpa links written by hand, without the encoder under test."""

import base64
import json
import zlib

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"


def pack(text):
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


class Sheet:
    """Rows and columns count over the whole sheet, margins included."""

    def __init__(self, ny, nx, margins=(0, 0, 0, 0), holes=()):
        self.ny, self.nx = ny, nx
        self.block = (nx + 4) * (ny + 4)
        top, bottom, left, right = margins
        area = [(r, c) for r in range(top, ny - bottom) for c in range(left, nx - right)]
        self.cells = [self.cell(*cell) for cell in area if cell not in holes]

    def cell(self, r, c):
        return (r + 2) * (self.nx + 4) + c + 2

    def vertex(self, r, c):
        """The cell's bottom right corner."""
        return self.block + self.cell(r, c)

    def quarter(self, r, c, k):
        return 4 * self.block + 4 * self.cell(r, c) + k

    def right_of(self, r, c):
        return f"{self.vertex(r - 1, c)},{self.vertex(r, c)}"

    def below(self, r, c):
        return f"{self.vertex(r, c - 1)},{self.vertex(r, c)}"

    def numbers(self, texts, style=1, mode="1"):
        return {self.cell(*at): [text, style, mode] for at, text in texts.items()}

    def text(self, *, grid="square", turn=0, mirror=(1, 1), words=(), lines=None, **layer):
        middle = self.cell((self.ny - 1) // 2, (self.nx - 1) // 2)
        middle += self.block * {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[self.ny % 2, self.nx % 2]
        canvas = [(self.nx + 1) * 38, (self.ny + 1) * 38][:: -1 if turn % 180 else 1]
        header = [grid, self.nx, self.ny, 38, turn, *mirror, *canvas, middle, middle, 0, 0, 0, 0, *words]
        steps = [b - a for a, b in zip([0, *self.cells], self.cells, strict=False)]
        given = {0: ",".join(map(str, header)), 1: "[0,0,0,0]", 2: '["1","2","1"]', 3: layer, 5: steps}
        given |= lines or {}
        rows = (given.get(number, "") for number in range(max(given) + 1))
        return "\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows)

    def link(self, answer=None, **content):
        url = f"{ADDRESS}#m=solve&p={pack(self.text(**content))}"
        return url if answer is None else f"{url}&a={pack(json.dumps(answer))}"


def brief(marks):
    """Each mark as a tuple of its fields that are set."""
    return [tuple(value for value in vars(mark).values() if value is not None) for mark in marks]
