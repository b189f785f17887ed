from collections.abc import Sequence
from dataclasses import replace

from ingest.model.errors import Unsupported
from ingest.notation.forms import Borders, Form
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._numbers import every_value, one_of
from ingest.variants._variant import Number, Variant


def with_regions(form: Form) -> Form:
    return form if form.borders else form + Form(Borders())


def one_lies(p: Program, clues: Clues, numbers: Sequence[Number]) -> list[Number]:
    if "knapp-daneben" in clues.variants:
        raise Unsupported("Every number is off by one already, so it is not clear what a lie would be.")
    if any(number.mark.at not in clues.grid or number.clue.each > 1 for number in numbers):
        raise Unsupported("It is clear what a lie is only where each clue is one number in a cell.")
    truths = [replace(number, may_be=one_of(p, every_value(number, clues))) for number in numbers]
    lies = {
        said.mark.spot: -p.any_of(
            p.all_of((lit, truth.may_be.get(n, p.false))) for n, lit in said.may_be.items()
        )
        for said, truth in zip(numbers, truths, strict=True)
    }
    by_region = clues.borders and len(clues.regions) > 1 and not any(n.clue.of_region for n in numbers)
    for cells in clues.regions if by_region else clues.grid.lines():
        if suspects := [lies[cell] for cell in cells if cell in lies]:
            p.count(suspects, 1)
    return truths


VARIANT = Variant(
    id="liar",
    names=("Liar", "Liars", "Lying"),
    summary="Exactly one number is false in each row and column that has numbers, or in each region where "
    "the board has regions that its numbers do not count.",
    statements=(
        "Exactly one clue in each row and column is false.",
        "In each region exactly one number is wrong.",
        "Each row and column contains one lying clue.",
    ),
    numbers=one_lies,
    form=with_regions,
)
