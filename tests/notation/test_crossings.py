from ingest.genres import find_genre
from ingest.model.drawing import Drawing
from ingest.notation.interpret import interpret
from ingest.notation.sketch import sketch

ON_CROSSINGS = sketch(
    fine="""
    2 + + + 2
    + . + . +
    1 + + + 1
    """
)


def test_clues_on_crossings_become_cells():
    reading = interpret(Drawing(ON_CROSSINGS), find_genre("hashi").form)
    assert reading.board == sketch("2 . 2 \n 1 . 1")
    assert not reading.doubts


def test_a_genre_with_vertex_clues_keeps_them():
    assert interpret(Drawing(ON_CROSSINGS), find_genre("creek").form).board == ON_CROSSINGS
