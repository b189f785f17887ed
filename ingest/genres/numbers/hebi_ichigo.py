from itertools import pairwise, product

from ingest.genres._genre import Genre
from ingest.geometry import STRAIGHT, Cell, step
from ingest.notation import puzzlink as pz
from ingest.notation.forms import Form, Shades, Text
from ingest.notation.sketch import sketch
from ingest.rules.numbering import filled
from ingest.solver.clues import Clues
from ingest.solver.digits import Digits, one_to
from ingest.solver.program import Lit, Program


def rules(p: Program, clues: Clues) -> Digits[int]:
    white = clues.squares.without(clues.shades)
    digits = Digits(p, dict.fromkeys(white.cells, one_to(5)), blank=True)
    snake = filled(p, digits)

    def holds(cell: Cell, number: int) -> Lit:
        return digits[cell][number] if cell in white else p.false

    # Each number lies beside the next and the one before.
    for cell, (number, following) in product(white.cells, pairwise(one_to(5))):
        for here, there in (number, following), (following, number):
            p.count((holds(other, there) for other in white.neighbours(cell)), 1, when=[holds(cell, here)])

    # Otherwise a snake touches only itself, which it can do only by curling round a 2x2.
    for (a, b), (low, high) in product(white.pairs, product(one_to(5), repeat=2)):
        if abs(low - high) == 3:
            turn = 1 if low < high else -1
            aside = ("up", "down") if a[0] == b[0] else ("left", "right")
            curls = (
                p.all_of((holds(step(a, way), low + turn), holds(step(b, way), high - turn))) for way in aside
            )
            p.require(-holds(a, low), -holds(b, high), *curls)
        elif abs(low - high) != 1:
            p.forbid(holds(a, low), holds(b, high))

    # A head sees no snake.
    for head, way in product(white.cells, STRAIGHT):
        for cell in white.ray(head, way):
            p.forbid(holds(head, 1), holds(step(head, way, -1), 2), snake[cell])

    # A clue is the first number in its direction.
    for block, (way, _, number) in p.each(clues.pointing_numbers):
        ahead = white.ray(block, way)
        for far, cell in enumerate(ahead):
            p.require(-snake[cell], digits.holds(cell, number), *(snake[nearer] for nearer in ahead[:far]))
        if number:
            p.require(*(snake[cell] for cell in ahead))

    digits.show()
    return digits


GENRE = Genre(
    id="hebi-ichigo",
    names=("Hebi-Ichigo", "Hebi", "へびいちご"),
    summary="Place snakes of five cells, numbered 1 to 5, that do not share a side. No snake lies ahead "
    "of a snake's head, up to the next black cell. A clue is the first number in its direction, "
    "or 0 for none.",
    statements=(
        "Place numbers into some empty cells so that each orthogonally connected group is a snake of "
        "consecutive numbers from 1 to 5, each adjacent to the next.",
        "Different snakes or groups may not share an edge.",
        "The 1 may not see any number in a straight line in the direction pointing away from its 2, unless "
        "a black clue cell blocks its view.",
        "A clue is the first number seen in the indicated direction, up to the next black cell. A 0 means "
        "that there is none.",
        "Each group is a sequence of consecutive numbers from 1 to 5.",
        "Each number in a sequence touches the next.",
        "Groups may not touch.",
        "A sequence's 1 sees no number in the row that it points at (away from the adjacent 2), unless a "
        "clued cell blocks its view.",
        "Place some snakes, each consisting of the numbers 1 to 5 in order in adjacent cells.",
        "Snakes may not touch each other orthogonally.",
        "A snake's head, the 1, looks in the direction opposite its 2, and may not see another snake "
        "unless a black cell is in between.",
        "A clue gives the first number seen in its direction, and a 0 means that no number is seen.",
    ),
    form=Form(Shades(), Text(r"[0-5?]", directions=STRAIGHT, on_shade=True)),
    link=pz.Layout("hebi snakes", pz.Coded(pz.ARROWS, pz.arrow_wall)),
    rules=rules,
    answer=("text",),
    example=lambda: sketch("""
        .   #   #3v .
        #1> .   .   .
        #   #5v .   .
        .   .   .   .
    """),
)
