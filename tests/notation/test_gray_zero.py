from ingest.genres import find_genre
from ingest.model.drawing import Drawing
from ingest.notation.interpret import interpret
from ingest.notation.sketch import sketch

FORM = find_genre("bonsan").form


def test_a_gray_ring_round_a_zero_is_a_plain_ring():
    read = interpret(Drawing(sketch("@0 o2 o")), FORM)
    assert read.board.marks == sketch("0 2 ?").marks
    assert not read.doubts


def test_a_gray_ring_round_another_number_raises_a_doubt():
    assert interpret(Drawing(sketch("@1 o2 o")), FORM).doubts
