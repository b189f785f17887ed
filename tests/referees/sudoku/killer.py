from tests.harness import distinct, mark, random_path
from tests.referees.sudoku._boards import referee


def rules(b, digits):
    totals = {m.at: m.text for m in b.of_kind("text") if m.slot}
    cages = [([digits[at] for at in m.cells], totals.get(m.cells[0], "?")) for m in b.of_kind("cage")]
    yield "no repeats", all(distinct(cage) for cage, _ in cages)
    yield "sums", all(total in ("?", str(sum(cage))) for cage, total in cages)


def two_cages(random, grid):
    """They may overlap, but not in their first cells."""
    cages = {
        min(cells): cells for _ in range(2) for cells in [random_path(random, grid, random.randint(1, 4))]
    }
    for at, cells in cages.items():
        yield mark("cage", cells=tuple(sorted(cells)))
        if random.random() < 0.8:
            yield mark("text", at=at, text=str(sum(random.sample(range(1, 5), len(cells)))), slot="top-left")


REFEREE = referee(rules, lambda random, grid: list(two_cages(random, grid)))
