from ingest.genres._genre import Genre
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Borders, Form, Text
from ingest.notation.sketch import sketch
from ingest.rules.rooms import half_turn_rooms, no_run_through_a_room, scattered_in_rooms
from ingest.solver.cells import Shading
from ingest.solver.clues import Clues
from ingest.solver.program import Program


def rules(p: Program, clues: Clues) -> Shading:
    shaded = Shading(p, clues.squares)

    # The rules of Heyawake hold.
    scattered_in_rooms(p, clues, shaded)
    no_run_through_a_room(p, clues, shaded)

    # A half turn leaves each room as it is.
    half_turn_rooms(p, clues, shaded)

    shaded.show()
    return shaded


GENRE = Genre(
    id="ayeheya",
    names=("Ayeheya", "Ekawayeh", "Symmetry Heyawake", "∀人∃ＨＥＹＡ"),
    tags=("ayeheya",),
    summary="Heyawake in which each room's shading looks the same after a half turn about the room's centre.",
    statements=(
        "Shaded cells may not share an edge.",
        "All unshaded cells are connected.",
        "A number gives the count of shaded cells in its region.",
        "Numbered regions must contain the indicated amount of shaded cells.",
        "Numbers may be shaded.",
        "A line of consecutive unshaded cells may not cross two region borders.",
        "A line of consecutive unshaded cells may not cross more than one border.",
        "The shaded cells within a region have 180 degree rotational symmetry around the region's centre.",
    ),
    form=Form(Borders(), Text(of_region=True)),
    link=pz.Layout("ayeheya", pz.BORDERS, pz.ROOM_NUMBERS),
    rules=rules,
    answer=("shade",),
    example=lambda: sketch(
        """
            1 . . . .
            . . . . .
            . . . . .
            . . . . .
            . . . . .
        """,
        regions="""
            a b b b b
            a c d d e
            a c d d e
            f g g g e
            f g g g e
        """,
    ),
)
