"""Grids of every style are found at their size, with their vertices on their lines."""

import numpy as np
import pytest

from ingest.vision.finder import FoundGrids, find_grids
from tests.vision.grids import CONTENTS, FRAMES, LINES, Paper, faxed, photographed, scanned


def assert_found(pixels, truths, within=0.04):
    found = find_grids(pixels)
    assert [(grid.rows, grid.cols) for grid in found.lattices] == [truth.size for truth in truths]
    assert found.strange == ()
    for grid, truth in zip(found.lattices, truths, strict=True):
        assert grid.holes == truth.holes
        assert grid.doubts == ()
        assert np.abs(grid.vertices - truth.vertices).max() < within * grid.pitch
    return found.lattices


def assert_read(paper, **options):
    return assert_found(paper.pixels(), paper.truths, **options)


@pytest.mark.parametrize("frame", ["bold", "same"])
@pytest.mark.parametrize("lines", LINES)
def test_every_style_of_line(lines, frame):
    paper = Paper()
    paper.grid(7, 9, 57.3, lines=lines, frame=frame)
    (grid,) = assert_read(paper)
    assert grid.ruling == {"dashed": "dashed", "dotted": "dashed", "dots": "dots"}.get(lines, "solid")


@pytest.mark.parametrize("frame", FRAMES)
def test_a_bold_outline_does_not_skew_the_pitch(frame):
    paper = Paper()
    paper.grid(5, 5, 96, frame=frame)
    assert_read(paper, within=0.012)


@pytest.mark.parametrize("lines", ["grey", "dashed"])
@pytest.mark.parametrize("content", CONTENTS)
def test_whatever_is_drawn_in_the_cells(content, lines):
    paper = Paper()
    paper.grid(8, 8, lines=lines, content=content)
    assert_read(paper)


@pytest.mark.parametrize(("rows", "cols", "pitch"), [(2, 2, 70), (3, 3, 60), (3, 14, 50), (50, 50, 19)])
def test_smallest_to_largest(rows, cols, pitch):
    paper = Paper(1100, 1100)
    paper.grid(rows, cols, pitch)
    assert_read(paper)


def test_oblong_cells():
    paper = Paper()
    paper.grid(7, 7, 60, oblong=1.15)
    assert_read(paper)


@pytest.mark.parametrize("lines", ["solid", "dashed", "dots"])
@pytest.mark.parametrize(("wear", "within"), [(scanned, 0.04), (faxed, 0.04), (photographed, 0.07)])
def test_scans_faxes_and_photos(wear, within, lines):
    paper = Paper(720, 800)
    paper.prose(20, 20, 3)
    paper.grid(9, 9, 58, (100, 180), lines)
    assert_found(*wear(paper), within)


def test_a_photo_of_a_sudoku_is_not_taken_for_its_boxes():
    paper = Paper()
    vertices = paper.grid(9, 9, 58, lines="grey")
    for line in (3, 6):
        paper.line(vertices[line, 0], vertices[line, -1], 6)
        paper.line(vertices[0, line], vertices[-1, line], 6)
    assert_found(*photographed(paper, seed=3), 0.07)


def test_close_neighbours_of_other_pitches_in_reading_order():
    paper = Paper(900, 900)
    paper.grid(10, 10, 48, (40, 40), "dashed")
    paper.grid(5, 5, 46, (532, 40))
    paper.grid(5, 5, 46, (532, 284), content="shading")
    paper.grid(4, 6, 60, (100, 600), "dots")
    assert_read(paper)


@pytest.mark.parametrize("gap", [0, 15, 50])
def test_grids_that_touch_or_lie_in_line(gap):
    paper = Paper(900, 500)
    paper.grid(7, 7, 50, (40, 40))
    paper.grid(*((5, 5, 70) if gap == 0 else (7, 7, 50)), (390 + gap, 40))
    assert_read(paper)


@pytest.mark.parametrize("lines", ["solid", "dots"])
def test_a_caption_close_above_is_no_row(lines):
    paper = Paper()
    paper.grid(7, 7, 70, (80, 120), lines)
    paper.text((325, 96), "Puzzle 12 (8 points)", 30)
    assert_read(paper)


def test_holes_and_a_ragged_outline():
    paper = Paper()
    paper.grid(9, 9, holes={(0, 0), (0, 1), (1, 0), (0, 5), (8, 8), (4, 4), (4, 5), (6, 2)})
    assert_read(paper)


def test_a_gate_in_the_frame_is_no_hole():
    paper = Paper()
    vertices = paper.grid(7, 7)
    paper.box(*(vertices[0, 2] + (3, -5)), *(vertices[0, 3] + (-3, 5)), 255)
    assert_read(paper)


def test_a_side_with_no_line():
    paper = Paper()
    vertices = paper.grid(8, 8, frame="same")
    paper.box(*(vertices[8, 0] - 2), *(vertices[8, 8] + 2), 255)
    assert_read(paper)


def test_hairlines_lost_in_rendering():
    paper = Paper()
    vertices = paper.grid(7, 9, lines="hairline")
    for col in range(1, 7):
        paper.box(*(vertices[0, col] + (-2, 3)), *(vertices[7, col] + (2, -3)), 255)
    assert_read(paper)


def test_kakuro_keeps_its_blocks():
    paper = Paper()
    vertices = paper.grid(7, 7, 60, content="regions")
    for cell in [(0, n) for n in range(7)] + [(n, 0) for n in range(1, 7)]:
        paper.box(*vertices[cell], *(vertices[cell] + 60))
        paper.line(vertices[cell], vertices[cell] + 60, 2, 255)
        paper.text(vertices[cell] + (42, 18), "17", 22, 255)
    assert_read(paper)


@pytest.mark.parametrize("outer_frame", [1.5, 4])
def test_a_nonogram_without_its_ruled_clues(outer_frame):
    paper = Paper()
    paper.lattice(10, 10, 40, (200, 200))
    for line in range(14):
        at, start = 80 + 40 * line, 200 if line < 3 else 80
        width = 4 if line in (3, 8, 13) else outer_frame if line == 0 else 1.5
        paper.line((start, at), (600, at), width)
        paper.line((at, start), (at, 600), width)
    for line in range(10):
        for depth in range(1 + line % 3):
            paper.text((220 + 40 * line, 180 - 40 * depth), "2", 26)
            paper.text((180 - 40 * depth, 220 + 40 * line), "3", 26)
    assert_read(paper)


def test_a_bold_frame_inside_a_thin_lattice():
    paper = Paper()
    paper.grid(8, 8, 60, (80, 80), frame="same")
    paper.truths.clear()
    paper.grid(6, 6, 60, (140, 140), content="regions")
    assert_read(paper)


def test_rings_on_the_vertices():
    paper = Paper()
    vertices = paper.grid(8, 8, 60, content="grey")
    for row in range(0, 9, 2):
        for col in range(1, 8):
            paper.circle(vertices[row, col], 21, 255)
            paper.text(vertices[row, col], "2", 30)
    assert_read(paper)


def test_a_solved_loop_between_dots():
    paper = Paper()
    vertices = paper.grid(6, 6, 70, lines="dots")
    corners = [(0, 0), (0, 4), (2, 4), (2, 6), (6, 6), (6, 3), (4, 3), (4, 1), (6, 1), (6, 0), (0, 0)]
    for index in range(1, len(corners)):
        paper.line(vertices[corners[index - 1]], vertices[corners[index]], 9)
    (grid,) = assert_read(paper)
    assert grid.ruling == "dots"


@pytest.mark.parametrize("bridges", [False, True])
def test_hashi_rings_alone(bridges):
    paper = Paper()
    paper.hashi(9, 11, bridges=bridges)
    (grid,) = assert_read(paper)
    assert grid.ruling == "none"


@pytest.mark.parametrize(("frame", "content"), [("same", "digits"), ("bold", "digits"), ("bold", "clues")])
def test_digits_with_no_inner_lines(frame, content):
    paper = Paper()
    paper.grid(7, 8, lines="none", frame=frame, content=content)
    (grid,) = assert_read(paper, within=0.08)
    assert grid.ruling == "none"


def test_answer_circles_beside_a_grid():
    paper = Paper()
    vertices = paper.grid(6, 6, 60, (140, 80), frame="same")
    for row in range(6):
        paper.circle(vertices[row, 0] + (-45, 30), 28, 255)
    assert_read(paper)


def test_a_picture_cropped_to_the_frame():
    paper = Paper(404, 404)
    paper.grid(8, 8, 50, (1.5, 1.5), content="walls")
    assert_read(paper)


@pytest.mark.parametrize("width", [445, 460, 478])
def test_a_grid_cut_by_the_page_is_doubted(width):
    paper = Paper(width, 700)
    paper.grid(9, 9)
    (grid,) = find_grids(paper.pixels()).lattices
    assert "grid-cut-off" in [doubt.code for doubt in grid.doubts]


def test_a_photo_drops_the_neighbour_that_it_cuts():
    paper = Paper(850, 700)
    paper.grid(9, 9, 55)
    paper.grid(9, 9, 55, (660, 80))
    pixels, truths = photographed(paper, tilt=0.01)
    assert_found(pixels, truths[:1], 0.07)


def test_lines_that_run_on_are_doubted():
    paper = Paper()
    vertices = paper.grid(6, 6, frame="same")
    for row in range(7):
        paper.line(vertices[row, 6], vertices[row, 6] + (160, 0))
    (grid,) = find_grids(paper.pixels()).lattices
    assert [doubt.code for doubt in grid.doubts] == ["grid-runs-on"]


def test_prose_tables_and_shapes_are_no_puzzles():
    paper = Paper(1100, 900)
    paper.prose(30, 20, 8)
    for line in range(7):
        paper.line((60, 300 + 40 * line), (540, 300 + 40 * line))
        paper.line((60 + 80 * line, 300), (60 + 80 * line, 540))
        paper.text((100, 320 + 40 * (line % 6)), "Akari", 20)
    for left, cells in (
        (650, [(0, 0), (0, 1), (1, 0), (1, 1)]),
        (800, [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]),
    ):
        for row, col in cells:
            paper.box(left + 40 * col, 300 + 40 * row, left + 40 * col + 41, 341 + 40 * row)
            paper.box(left + 40 * col + 2, 302 + 40 * row, left + 40 * col + 39, 339 + 40 * row, 200)
    paper.text((550, 720), "HELLO FIELD", 150)
    assert find_grids(paper.pixels()) == FoundGrids()


@pytest.mark.parametrize("dashes", [0, 4])
def test_hexagons_are_strange(dashes):
    paper = Paper()
    paper.hexagons(3, dashes=dashes)
    found = find_grids(paper.pixels())
    ((x0, top, x1, bottom),) = found.strange
    assert found.lattices == ()
    assert x0 < 170 and top < 150 and x1 > 530 and bottom > 550


@pytest.mark.parametrize("shape", [(1, 1), (20, 3000), (300, 300)])
@pytest.mark.parametrize("greys", [(255, 256), (0, 1), (0, 256)])
def test_blank_black_and_noise_hold_nothing(shape, greys):
    pixels = np.random.default_rng(0).integers(*greys, shape).astype(np.uint8)
    assert find_grids(pixels).lattices == ()


@pytest.mark.parametrize("shared", [False, True])
def test_an_example_frame_to_frame_with_its_solution(shared):
    paper = Paper(500, 800)
    for top in (60, 360 if shared else 364):
        paper.random.seed(1)
        paper.grid(6, 6, 50, (80, top), content="regions")
    assert_read(paper)


def test_a_long_grid_with_a_border_across_it_stays_whole():
    paper = Paper(500, 800)
    vertices = paper.grid(12, 6, 50, content="regions")
    paper.line(vertices[6, 0], vertices[6, 6], 50 / 12)
    assert_read(paper)


def test_regions_whose_thin_lines_are_gone():
    paper = Paper()
    vertices = paper.grid(8, 8, 60, lines="none")
    for row, col in np.ndindex(8, 8):
        for down, right in ((0, 1), (1, 0)):
            if paper.random.random() < 0.5:
                paper.line(vertices[row, col], vertices[row + down, col + right], 4)
    assert_read(paper)


def test_large_dots_and_two_dotted_grids_in_line():
    paper = Paper(600, 900)
    for top in (60, 480):
        for vertex in paper.grid(5, 6, 60, (80, top), "dots").reshape(-1, 2):
            paper.circle(vertex, 7)
    paper.text((260, 425), "Puzzle 2 (8 points)", 30)
    assert_read(paper)


def test_unruled_stacks_of_clues_are_no_grid():
    paper = Paper()
    vertices = paper.grid(9, 9, 40, (260, 260))
    for depth, line in np.ndindex(4, 5):
        paper.text(vertices[0, line] + (20, -20 - 40 * depth), "2", 26)
    assert_read(paper)


def test_hashi_rings_that_fix_no_pitch_are_doubted():
    paper = Paper()
    for row, col in np.ndindex(4, 4):
        paper.circle((100 + 120 * col, 100 + 120 * row), 26, 255)
        paper.text((100 + 120 * col, 100 + 120 * row), "3", 32)
    (grid,) = find_grids(paper.pixels()).lattices
    assert (grid.rows, grid.cols, [doubt.code for doubt in grid.doubts]) == (7, 7, ["grid-pitch"])


def test_a_loop_over_the_middle_dash_of_each_edge():
    paper = Paper()
    vertices = paper.grid(5, 5, 80, lines="none", content="loop")
    for line in range(1, 5):
        paper.line(vertices[line, 0], vertices[line, 5], 2, 70, dashes=15)
        paper.line(vertices[0, line], vertices[5, line], 2, 70, dashes=15)
    assert_read(paper)


def test_a_box_that_shuts_in_a_notch_does_not_fill_it():
    paper = Paper()
    vertices = paper.grid(7, 7, 60, (80, 140), holes={(0, 3)})
    for a, b in (((0, 0), (0, -60)), ((0, -60), (60, -60)), ((60, -60), (60, 0))):
        paper.line(vertices[0, 3] + a, vertices[0, 3] + b, 2, dashes=1, duty=0.5)
    assert_read(paper)


def test_a_scan_of_heavy_dotted_lines_is_not_taken_for_text():
    paper = Paper()
    vertices = paper.grid(5, 5, 100, lines="none")
    for line, step in np.ndindex(4, 50):
        paper.circle(vertices[line + 1, 0] + (10 * step, 0), 2.5)
        paper.circle(vertices[0, line + 1] + (0, 10 * step), 2.5)
    (grid,) = assert_found(*scanned(paper))
    assert grid.ruling != "none"


def test_a_corner_cell_with_an_open_side_is_a_cell():
    paper = Paper()
    paper.grid(7, 7, 60, content="none")
    paper.box(70, 84, 90, 137, 255)
    assert_read(paper)


def test_a_black_square_of_four_is_a_piece_or_a_badge():
    paper = Paper()
    paper.grid(6, 6)
    for x, y in ((100, 450), (137, 450), (100, 487), (137, 487)):
        paper.box(x, y, x + 33, y + 33)
    assert_read(paper)


def test_a_wall_of_bricks_is_reported_and_not_passed_over():
    paper = Paper()
    for row in range(6):
        left, top = 100 + row % 2 * 35, 100 + row * 70
        for y in (top, top + 70):
            paper.line((left, y), (left + 420, y))
        for col in range(7):
            paper.line((left + col * 70, top), (left + col * 70, top + 70))
    found = find_grids(paper.pixels())
    assert (len(found.lattices), len(found.strange)) == (0, 1)


def test_boxed_cells_side_by_side_are_regions_and_not_holes():
    paper = Paper()
    paper.grid(7, 7, 60, content="none")
    for x in (200, 260):
        for a, b in (((x, 200), (x + 60, 200)), ((x, 260), (x + 60, 260)), ((x, 200), (x, 260))):
            paper.line(a, b, 5)
    paper.line((320, 200), (320, 260), 5)
    assert_read(paper)


def test_a_loop_that_hides_all_dots_but_one():
    paper = Paper()
    vertices = paper.lattice(4, 4, 70, (100, 100))
    corners = [(0, 0), (0, 4), (1, 4), (1, 1), (2, 1), (2, 4), (4, 4), (4, 3), (3, 3), (3, 2), (4, 2), (4, 1)]
    corners += [(4, 0)]
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        paper.line(vertices[a], vertices[b], 5)
    for vertex in vertices.reshape(-1, 2):
        paper.circle(vertex, 4)
    assert_read(paper)
