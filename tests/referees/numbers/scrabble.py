from tests.harness import Referee, draw, fillings, runs


def rules(b, letters):
    yield "givens", b.givens_kept(letters)
    written = frozenset(cell for cell in letters if letters[cell])
    words = (
        "".join(map(letters.get, run)) for line in b.lines for run in runs(line, written) if len(run) > 1
    )
    yield "words", sorted(words) == sorted(b.params["words"])
    yield "connected", b.connected(written)


REFEREE = Referee(
    rules,
    lambda b: fillings(dict.fromkeys(b.cells, (None, "A", "B"))),
    draw(". . .;. . .", words=["AB", "BA"]),
    draw(". A .;. . .", words=["AB", "BA"]),
    draw("A . .;. . .", words=["ABA", "AA", "AA"]),
    draw(". . .;. _ B", words=["AAB", "BB"]),
)
