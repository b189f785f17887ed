"""The words that referees are written in. None of them comes from the solver, its rules or its geometry."""

# ruff: noqa: F401
from tests.harness.answers import borders, lines, new_texts, shades, strokes, symbols, texts, usual_answer
from tests.harness.boards import (
    BOXES_4,
    BOXES_6,
    Example,
    Scatter,
    draw,
    draw_bricks,
    draw_quarters,
    mark,
    random_path,
    random_regions,
    token_marks,
)
from tests.harness.cells import (
    fillings,
    is_given,
    latin_squares,
    shadings,
    shuffled_rows,
    subsets,
    sudokus,
    unions,
)
from tests.harness.clues import number, retold
from tests.harness.common import clues_stay_white, dynasty, islands, no_repeats, one_clue_each, wall
from tests.harness.drawing import crossing_loops, fences, line_sets, loops, networks, paths
from tests.harness.grids import heading, middle, square_grid
from tests.harness.near import (
    Near,
    Written,
    divided_as,
    filled_as,
    near_divisions,
    near_fillings,
    near_loops,
    near_shadings,
    shaded_as,
    traced_as,
)
from tests.harness.pieces import copies, divisions, placements, polyominoes, slides, walks
from tests.harness.referee import Referee, VariantReferee
from tests.harness.shading import (
    apart_across_borders,
    band,
    circles_show_colours,
    counts_ahead,
    ends_of,
    givens_shaded,
    half_turn_rooms,
    majority_dots,
    meeting_groups,
    mixed_blocks,
    no_contact,
    no_cycle,
    numbered_rectangles,
    out_of_sight,
    ring_of_groups,
    route,
    shades_and_borders,
    snake,
    tetromino_chain,
    two_borders,
    white_reaches_the_edge,
    whole_regions,
)
from tests.harness.shapes import (
    CORNERS,
    OPPOSITE,
    PENTOMINOES,
    SIDES,
    STEPS,
    TETROMINOES,
    alike,
    components,
    distinct,
    drawn,
    extent,
    fits,
    fits_any_order,
    half_turn,
    images,
    is_bar,
    is_rectangle,
    is_square,
    run_lengths,
    runs,
    shape,
    shifted,
)
