"""The genres' referees heed every border, so only the boards are new."""

from tests.harness import Scatter, VariantReferee

BOARDS = [Scatter((3, 3), "1 2 3", 1, regions=(1, 2), borders=2)]
REFEREE = VariantReferee(genres={"shimaguni": BOARDS, "mannequin-gate": BOARDS})
