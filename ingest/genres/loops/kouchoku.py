from ingest.genres._genre import Genre
from ingest.geometry import Place
from ingest.notation import puzzlink as pz
from ingest.notation.forms import LETTER, Decoration, Form, Symbols, Text
from ingest.notation.sketch import sketch
from ingest.rules.chords import loop_of_chords, show_strokes
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> tuple[()]:
    letters = {mark.spot: mark.text for mark in clues.board.of_kind("text")}
    points = {*letters, *clues.symbols}

    # One loop joins all points, and no two different letters.
    loop = loop_of_chords(
        p,
        clues,
        points,
        lambda a, b: len({letters.get(a), letters.get(b)} - {None}) < 2,
        right_angles_cross=True,
    )

    # It comes to each letter once.
    for letter in dict.fromkeys(letters.values()):
        loop.visits_once([point for point in loop.grid.cells if letters.get(point) == letter])

    show_strokes(p, loop)
    return ()


GENRE = Genre(
    id="kouchoku",
    names=("Kouchoku", "交差は直角に限る"),
    tags=("kouchoku",),
    summary="Join all points into one loop of straight strokes at any angle, which cross only at right "
    "angles. Points with one letter come one after another, and different letters are never "
    "joined.",
    statements=(
        "Draw straight lines between the points to form a loop that visits every point once.",
        "Lines may cross only at right angles.",
        "All points with the same letter are connected consecutively.",
        "Different letters may not be connected directly.",
    ),
    form=Form(
        Text(LETTER, on=Place.VERTEX), Symbols(("circle",), on=Place.VERTEX), decoration=Decoration.RINGS
    ),
    link=pz.Layout("kouchoku", pz.Coded(pz.POINTS, pz.table({pz.UNKNOWN: "*"}, pz.letter), pz.vertices)),
    rules=rules,
    answer=("path",),
    holes=False,
    example=lambda: sketch(
        """
            . . .
            . . .
            . . .
        """,
        at={
            (-0.5, 0.5): "*",
            (-0.5, 1.5): "*",
            (-0.5, 2.5): "B",
            (0.5, -0.5): "B",
            (1.5, 1.5): "*",
            (2.5, 1.5): "*",
            (2.5, 2.5): "A",
        },
    ),
)
