from itertools import product

from tests.harness import Referee, Scatter, draw


def rules(b, poles):
    yield "givens", b.givens_kept(poles)
    yield "no touching", all(poles[x] is None or poles[x] != poles[y] for x, y in b.pairs)
    clues = ((m.at, int(m.text)) for m in b.of_kind("text") if min(m.at) < 0 and m.text.isdigit())
    yield (
        "counts",
        all(
            n
            == [poles[cell] for cell in (b.cols[c] if r < 0 else b.rows[r])].count(
                "+" if -2 in (r, c) else "-"
            )
            for (r, c), n in clues
        ),
    )


def plates(b):
    for picks in product([(None, None), "+-", "-+"], repeat=len(b.regions)):
        yield {
            cell: pole
            for region, pick in zip(b.regions, picks, strict=True)
            for cell, pole in zip(sorted(region), pick, strict=True)
        }


PLATES = draw(regions="a a b c;d e b c;d e f f")
REFEREE = Referee(
    rules, plates, Scatter((3, 4), "'+' '-' .", 1, base=PLATES, outside=". . . . . 1,. 1 2,1 0")
)
