"""The classifier on Pillow's own font, which it was not trained on, and on shapes drawn here."""

import subprocess
import sys
from string import ascii_uppercase, digits

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ingest.vision.glyphs import LABELS, classify, look, read_run
from ingest.vision.glyphs.network import WEIGHTS


def typed(text, size=48, tracking=0):
    font = ImageFont.load_default(size)
    page = Image.new("L", (size * (len(text) + 1), 2 * size))
    x = size // 2
    for character in text:
        ImageDraw.Draw(page).text((x, size // 3), character, 255, font)
        x += font.getlength(character) + tracking
    return tight(np.asarray(page, np.float32) / 255)


def tight(ink, margin=2):
    x, y, width, height = cv2.boundingRect((ink > 0.1).astype(np.uint8))
    return np.pad(ink[y : y + height, x : x + width], margin)


def polygon(*corners):
    return tight(cv2.fillPoly(np.zeros((80, 80), np.float32), [np.array(corners)], 1))


def chance(guesses, label):
    return sum(guess.probability for guess in guesses if look(guess.label) == look(label))


def unsure(labels, patches, least):
    """The labels that their patches are not read as, with at least that probability."""
    readings = zip(labels, classify(patches), strict=True)
    return {label: guesses for label, guesses in readings if chance(guesses, label) < least}


def spelled(pieces):
    return "".join(look(guesses[0].label) for _, guesses in pieces)


@pytest.mark.parametrize("size", [20, 48, 100])
def test_clean_digits_are_read_with_confidence(size):
    assert not unsure(digits, [typed(digit, size) for digit in digits], 0.98)


def test_letters_and_signs_are_not_forced_into_digits():
    labels = ascii_uppercase + "?+-=<>/"
    assert not unsure(labels, [typed(label) for label in labels], 0.8)


def squeezed(ink):
    return cv2.resize(ink, None, fx=0.45, fy=1, interpolation=cv2.INTER_AREA)


def tiny(ink):
    small = cv2.resize(ink, None, fx=0.23, fy=0.23, interpolation=cv2.INTER_AREA)
    return np.clip(cv2.resize(small, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC), 0, 1)


def out_of_focus(ink):
    return cv2.GaussianBlur(np.pad(ink, 8), (0, 0), 2.8)


def one_bit(ink):
    small = cv2.resize(ink, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA)
    return (small + np.random.default_rng(0).normal(0, 0.1, small.shape) > 0.5).astype(np.float32)


def faint_with_wide_margins(ink):
    return np.pad(ink, 15) * 0.4


@pytest.mark.parametrize("wear", [squeezed, tiny, out_of_focus, one_bit, faint_with_wide_margins])
def test_worn_digits_are_still_read(wear):
    assert not unsure(digits, [wear(typed(digit)) for digit in digits], 0.8)


def struck_through(ink):
    ink = np.pad(ink, 10)
    return cv2.line(ink, (0, len(ink) // 2 + 4), (ink.shape[1], len(ink) // 2 - 4), 1, 3)


def blotted(ink):
    ink = np.pad(ink, 10)
    return cv2.circle(ink, (ink.shape[1] // 2 + 5, len(ink) // 2), 12, 1, -1)


def without_its_top(ink):
    return ink[len(ink) * 2 // 5 :]


def in_a_ring(ink):
    ink = np.pad(ink, 25)
    return cv2.circle(ink, (ink.shape[1] // 2, len(ink) // 2), 28, 1, 2)


@pytest.mark.parametrize("damage", [struck_through, blotted, without_its_top, in_a_ring])
def test_a_damaged_digit_is_no_confident_digit(damage):
    for guesses in classify([damage(typed(digit)) for digit in "23456789"]):
        assert max(chance(guesses, digit) for digit in digits) < 0.8, guesses


@pytest.mark.parametrize("digit", digits)
def test_a_crossed_out_digit_does_not_become_another(digit):
    ink = typed(digit)
    (guesses,) = classify([np.maximum(ink, cv2.resize(typed("X"), ink.shape[::-1]))])
    assert max(chance(guesses, other) for other in digits if other != digit) < 0.5


@pytest.mark.parametrize(
    ("shape", "upwards"),
    [
        ("arrow", polygon((40, 5), (47, 22), (41, 22), (41, 60), (39, 60), (39, 22), (33, 22))),
        ("arrow", polygon((40, 5), (65, 35), (50, 35), (50, 65), (30, 65), (30, 35), (15, 35))),
        ("triangle", polygon((40, 10), (65, 55), (15, 55))),
        ("ship-end", polygon(*cv2.ellipse2Poly((40, 35), (25, 25), 0, 180, 360, 5), (65, 60), (15, 60))),
    ],
)
def test_shapes_are_read_with_their_direction(shape, upwards):
    labels = [f"{shape}-{way}" for way in ("up", "left", "down", "right")]
    assert not unsure(labels, [np.rot90(upwards, turns) for turns in range(4)], 0.9)


def test_symbols_are_named():
    disc = cv2.circle(np.zeros((80, 80), np.float32), (40, 40), 25, 1, -1)
    symbols = {
        "disc": disc,
        "moon": cv2.circle(disc.copy(), (28, 34), 23, 0, -1),
        "diamond": polygon((40, 10), (70, 40), (40, 70), (10, 40)),
        "star": polygon(
            *((40, 8), (48, 31), (72, 31), (52, 45), (60, 68)),
            *((40, 54), (20, 68), (28, 45), (8, 31), (32, 31)),
        ),
        "tree": cv2.rectangle(
            cv2.circle(np.zeros_like(disc), (40, 28), 21, 1, -1), (36, 40), (44, 68), 1, -1
        ),
    }
    assert not unsure(list(symbols), list(symbols.values()), 0.9)


@pytest.mark.parametrize("text", ["10", "23", "47", "88", "12+", "360"])
def test_touching_glyphs_are_noticed_and_split(text):
    run = typed(text, tracking=-4)
    assert classify([run])[0][0].label == "touching"
    pieces = read_run(run)
    assert spelled(pieces) == text
    spans = [span for span, _ in pieces]
    assert [x1 for _, x1 in spans[:-1]] == [x0 for x0, _ in spans[1:]]


@pytest.mark.parametrize("text", "0348HMW")
def test_a_single_glyph_is_not_split(text):
    assert spelled(read_run(typed(text))) == text


@pytest.mark.parametrize("shape", [(0, 0), (1, 1), (20, 30)])
def test_blank_paper_is_other(shape):
    blank = np.zeros(shape, np.float32)
    assert chance(classify([blank])[0], "other") == 1
    assert spelled(read_run(blank)) == "other"


@pytest.mark.parametrize("shape", [(1, 1), (1, 300), (300, 1), (2, 3)])
def test_specks_and_hairlines_get_four_ranked_guesses(shape):
    for _, guesses in read_run(np.ones(shape, np.float32)):
        chances = [guess.probability for guess in guesses]
        assert len({guess.label for guess in guesses} & set(LABELS)) == 4
        assert chances == sorted(chances, reverse=True)


def test_a_glyph_reads_the_same_alone_and_in_a_batch():
    patches = [typed(character) for character in digits + ascii_uppercase]
    for patch, (best, *_) in zip(patches, classify(patches), strict=True):
        alone = classify([patch])[0][0]
        assert (alone.label, alone.probability) == (best.label, pytest.approx(best.probability, abs=2e-4))
    assert classify([]) == []


def test_the_weights_are_small_and_run_without_pytorch():
    assert WEIGHTS.stat().st_size < 1_000_000
    program = (
        "import sys; sys.modules['torch'] = None; import numpy; from ingest.vision.glyphs import classify;"
        "print(classify([numpy.ones((30, 30), 'float32')])[0][0].label)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "square"
