from collections.abc import Iterator, Sequence
from dataclasses import replace

from ingest.notation.forms import NUMBER_OR_UNKNOWN
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._forms import numbers_also
from ingest.variants._numbers import one_of
from ingest.variants._variant import Number, Variant


def off_by_one(p: Program, clues: Clues, numbers: Sequence[Number]) -> Iterator[Number]:
    for number in numbers:
        near = sorted({printed + error for printed in number.may_be for error in (-1, 1)})
        truths = one_of(p, filter(number.allows, near))
        for truth, lit in truths.items():
            p.require(-lit, *(number.may_be.get(truth + error, p.false) for error in (-1, 1)))
        yield replace(number, may_be=truths)


VARIANT = Variant(
    id="knapp-daneben",
    names=("Knapp Daneben", "Off by One", "Off-by-One"),
    summary="Every number is 1 more or 1 less than the truth.",
    statements=(
        "Every number is one more or one less than it should be.",
        "All given numbers are wrong: the correct number is either 1 higher or 1 lower.",
        "Each clue is off by one.",
    ),
    numbers=off_by_one,
    form=numbers_also(NUMBER_OR_UNKNOWN),
)
