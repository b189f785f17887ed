from tests.harness import OPPOSITE, Referee, draw, fillings


def rules(b, letters):
    yield "givens", b.givens_kept(letters)
    rays = ([at, *b.ray(at, way)] for at in b.cells for way in b.forward if not b.ray(at, OPPOSITE[way]))
    yield (
        "words",
        sorted("".join(map(letters.get, run)) for run in rays if len(run) > 1) == sorted(b.params["words"]),
    )


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, "12")),
    draw(". .;. .", words=["11", "12", "12", "22"]),
    draw(". 2;. .", words=["11", "12", "21", "11"]),
    draw(". . .;. _ .;. . .", words=["121", "111", "122", "112"]),
)
