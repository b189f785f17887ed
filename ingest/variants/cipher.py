from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ingest.model.errors import Invalid
from ingest.notation.forms import LETTER
from ingest.solver.clues import Clues
from ingest.solver.program import Program
from ingest.variants._forms import numbers_also
from ingest.variants._numbers import every_value, one_of
from ingest.variants._variant import Number, Variant


def decipher(p: Program, clues: Clues, numbers: Sequence[Number]) -> list[Number]:
    coded = {number.mark.text: number for number in numbers if not number.may_be}
    if not coded:
        raise Invalid("The board has no letters to decipher.")
    meanings = {letter: one_of(p, every_value(number, clues)) for letter, number in coded.items()}
    for one, other in combinations(meanings.values(), 2):
        for value in one.keys() & other.keys():
            p.forbid(one[value], other[value])
    return [replace(number, may_be=meanings.get(number.mark.text, number.may_be)) for number in numbers]


VARIANT = Variant(
    id="cipher",
    names=("Cipher", "Coded", "Encrypted", "Cypher", "Crypto"),
    summary="Letters stand for numbers: one letter for one number, and different letters for different "
    "numbers.",
    statements=(
        "The numbers have been replaced by letters.",
        "The same letter always stands for the same number, and different letters stand for different "
        "numbers.",
    ),
    numbers=decipher,
    form=numbers_also(LETTER),
)
