import re

from tests.harness import Referee, Scatter, run_lengths, shadings, wall


def rules(b, shaded):
    for clue in b.outside:
        pattern = "".join({"*": "(.)*", "?": ".", "0": ""}.get(text, text) for text in clue.texts)
        yield "runs", bool(re.fullmatch(pattern, "".join(map(str, run_lengths(sorted(clue.cells), shaded)))))
    yield from wall(b, shaded)


REFEREE = Referee(
    rules,
    shadings,
    Scatter((3, 3), outside=". . . 0 2 ? ?,? 1,'*' '*',2 '*',1,'*' '*'", sides="top left"),
    Scatter((3, 3), outside=". 1,2 '*',2 1,'*'", sides="right"),
)
