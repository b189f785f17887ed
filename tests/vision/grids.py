"""Pages with grids in many styles, and the wear of scanners, faxes and cameras, with the true vertices."""

import random
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

FINE = 2  # pages are drawn this much larger and then reduced, for smooth edges
LINES = ("solid", "grey", "hairline", "dashed", "dotted", "dots")
FRAMES = ("bold", "outward", "inward", "same")
CONTENTS = ("clues", "digits", "walls", "shading", "grey", "regions", "loop", "circles")
PROSE = "Shade some cells so that all shaded cells form one connected area, and no 2x2 square is filled in."


@cache
def _font(size):
    return ImageFont.load_default(size)


@dataclass
class Truth:
    vertices: np.ndarray
    holes: frozenset = frozenset()

    @property
    def size(self):
        return self.vertices.shape[0] - 1, self.vertices.shape[1] - 1


class Paper:
    """A page to draw on. Lengths are in its pixels."""

    def __init__(self, width=700, height=700, seed=0):
        self.image = Image.new("L", (width * FINE, height * FINE), 255)
        self.pen = ImageDraw.Draw(self.image)
        self.random = random.Random(seed)
        self.truths = []

    def pixels(self):
        return np.array(self.image.reduce(FINE))

    def box(self, x0, top, x1, bottom, grey=0):
        left, upper = round((x0 + 0.5) * FINE), round((top + 0.5) * FINE)
        right, lower = round((x1 + 0.5) * FINE) - 1, round((bottom + 0.5) * FINE) - 1
        self.pen.rectangle((left, upper, max(left, right), max(upper, lower)), grey)

    def line(self, a, b, width=1.5, grey=0, dashes=0, duty=0.55):
        (x0, y0), (x1, y1) = sorted([tuple(a), tuple(b)])
        if dashes:
            for dash in range(dashes):
                shares = (dash + 0.5 + np.array([-duty, duty]) / 2) / dashes
                self.line(*((x0 + t * (x1 - x0), y0 + t * (y1 - y0)) for t in shares), width, grey)
        elif x0 == x1:
            self.box(x0 - width / 2, y0, x0 + width / 2, y1, grey)
        elif y0 == y1:
            self.box(x0, y0 - width / 2, x1, y0 + width / 2, grey)
        else:
            self.pen.line([(v + 0.5) * FINE for v in (x0, y0, x1, y1)], grey, round(width * FINE))

    def circle(self, centre, radius, fill=0):
        x, y = ((v + 0.5) * FINE - 0.5 for v in centre)
        reach = radius * FINE
        self.pen.ellipse([round(v) for v in (x - reach, y - reach, x + reach, y + reach)], fill, 0, 3)

    def text(self, centre, text, size, grey=0, anchor="mm"):
        self.pen.text([(v + 0.5) * FINE for v in centre], text, grey, _font(round(size * FINE)), anchor)

    def prose(self, x, y, rows, size=22):
        for row in range(rows):
            self.text((x, y + row * size * 1.25), (PROSE + " " + PROSE)[row * 7 :][:90], size, anchor="la")

    def lattice(self, rows, cols, pitch, at, oblong=1.0, holes=frozenset()):
        """Record a grid without drawing it."""
        xs, ys = at[0] + pitch * oblong * np.arange(cols + 1), at[1] + pitch * np.arange(rows + 1)
        self.truths.append(Truth(np.stack(np.meshgrid(xs, ys), axis=2).astype(float), frozenset(holes)))
        return self.truths[-1].vertices

    def grid(self, rows, cols, pitch=50, at=(80, 80), lines="solid", frame="bold", content="clues", **shape):
        vertices = self.lattice(rows, cols, pitch, at, **shape)
        cells = [cell for cell in product(range(rows), range(cols)) if cell not in self.truths[-1].holes]
        self._fill(vertices, cells, content)
        self._rule(vertices, set(cells), pitch, lines, frame, content == "regions")
        self._write(vertices, cells, pitch, content)
        return vertices

    def _fill(self, vertices, cells, content):
        share, grey = {"walls": (0.2, 0), "shading": (0.55, 30), "grey": (0.5, 200)}.get(content, (0, 0))
        self.filled = set(self.random.sample(cells, int(share * len(cells))))
        for row, col in self.filled:
            self.box(*vertices[row, col], *vertices[row + 1, col + 1], grey)

    def _rule(self, vertices, cells, pitch, lines, frame, regions):
        thin, bold = max(1, pitch / 40), max(3, pitch / 12)
        style = {
            "solid": (thin, 0),
            "grey": (thin, 185),
            "hairline": (0.5, 60),
            "dashed": (thin, 70, self.random.randint(3, 6)),
            "dotted": (thin * 1.3, 0, max(4, round(pitch / 7)), 0.3),
        }.get(lines)
        heavy = []
        for (row, col), (down, right) in product(sorted(cells), ((0, 1), (1, 0), (0, -1), (-1, 0))):
            a = vertices[row + (down > 0), col + (right > 0)]
            b = vertices[row + (down >= 0), col + (right >= 0)]
            outline = (row + down, col + right) not in cells
            if lines == "dots":
                for end in (a, b):
                    self.circle(end, max(1.6, pitch / 16))
            elif outline and frame != "same":
                shift = {"outward": 1, "inward": -1}.get(frame, 0) * (bold - thin) / 2
                heavy.append((a + np.multiply(shift, (right, down)), b + np.multiply(shift, (right, down))))
            elif style and (outline or down + right > 0):
                self.line(a, b, *style)
                if regions and not outline and self.random.random() < 0.35:
                    heavy.append((a, b))
        for a, b in heavy:
            self.box(*(a - bold / 2), *(b + bold / 2))

    def _write(self, vertices, cells, pitch, content):
        centre = {cell: (vertices[cell] + vertices[cell[0] + 1, cell[1] + 1]) / 2 for cell in cells}
        if content == "none":
            return
        if content == "loop":
            rows, cols = vertices.shape[0] - 1, vertices.shape[1] - 1
            snake = [(row, col) for row in range(rows) for col in range(cols)[:: (-1) ** row]]
            for a, b in pairwise(snake):
                if a in centre and b in centre:
                    self.line(centre[a], centre[b], pitch / 12, 80)
        for cell in self.random.sample(cells, len(cells) if content == "digits" else -(-len(cells) // 3)):
            if content == "circles":
                self.circle(centre[cell], 0.38 * pitch, self.random.choice((0, 255)))
            else:
                white = cell in self.filled and content != "grey"
                self.text(centre[cell], str(self.random.randint(0, 9)), 0.7 * pitch, 255 * white)

    def hashi(self, rows, cols, pitch=45, at=(80, 80), radius=0.45, bridges=False):
        vertices = self.lattice(rows, cols, pitch, at)
        spine = [(row, 0) for row in (*range(0, rows - 2, 2), rows - 1)]
        pairs = list(pairwise(spine))
        for row, _ in spine:
            stops = [0]
            while stops[-1] < cols - 5:
                stops.append(stops[-1] + self.random.randint(2, 3))
            pairs += pairwise((row, col) for col in (*stops, cols - 1))
        for a, b in pairs if bridges else ():
            self.line(vertices[a] + pitch / 2, vertices[b] + pitch / 2, 2)
        for island in sorted({island for pair in pairs for island in pair}):
            self.circle(vertices[island] + pitch / 2, radius * pitch, 255)
            self.text(vertices[island] + pitch / 2, str(self.random.randint(1, 8)), 1.3 * radius * pitch)
        return vertices

    def hexagons(self, rings, side=36, at=(350, 350), dashes=0):
        corners = side * np.exp(1j * np.pi / 3 * np.arange(7))
        steps = range(-rings, rings + 1)
        for q, r in product(steps, steps):
            if abs(q + r) <= rings:
                middle = complex(*at) + side * complex(1.5 * q, 3**0.5 * (r + q / 2))
                for a, b in pairwise(np.round(middle + corners, 3)):
                    self.line((a.real, a.imag), (b.real, b.imag), dashes=dashes)


def _moved(truths, move):
    return [Truth(move(truth.vertices), truth.holes) for truth in truths]


def _worn(greys, blur, grain, seed):
    greys = cv2.GaussianBlur(greys.astype(np.float32), (0, 0), blur)
    greys += grain * np.random.default_rng(seed).standard_normal(greys.shape, np.float32)
    jpeg = cv2.imencode(".jpg", greys.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 65])[1]
    return cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)


def scanned(paper, degrees=1.5, seed=0):
    pixels = paper.pixels()
    height, width = pixels.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    turned = cv2.warpAffine(pixels, turn, (width, height), borderValue=255)
    return _worn(25 + 0.83 * turned, 0.7, 5, seed), _moved(paper.truths, lambda v: cv2.transform(v, turn))


def faxed(paper, degrees=0.7, seed=0):
    pixels, truths = scanned(paper, degrees, seed)
    specks = np.random.default_rng(seed).random(pixels.shape) < 0.0005
    return np.where((pixels < 195) | specks, 0, 255).astype(np.uint8), truths


def photographed(paper, tilt=0.06, curl=0.008, seed=0):
    """Seen askew, bowed, under a lamp and the shadow of a hand."""
    pixels, chance = paper.pixels(), np.random.default_rng(seed)
    height, width = pixels.shape
    corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    seen = corners + chance.uniform(-tilt, tilt, (4, 2)) * (width, height)
    view = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))

    def bow(xs):
        return curl * height * np.sin(xs * np.float32(4 / width))

    def move(vertices):
        vertices = cv2.perspectiveTransform(vertices, view)
        vertices[..., 1] -= bow(vertices[..., 0])
        return vertices

    tilted = cv2.warpPerspective(pixels, view, (width, height), borderValue=255)
    bowed = cv2.remap(tilted, x, y + bow(x), cv2.INTER_LINEAR, borderValue=255)
    shadow = 1 - 0.3 / (1 + np.exp((x + 0.4 * y - chance.uniform(0.3, 0.9) * width) / -25))
    light = (0.85 - 0.2 * y / height) * shadow
    return _worn((35 + 0.86 * bowed) * light, 1.0, 3, seed), _moved(paper.truths, move)
