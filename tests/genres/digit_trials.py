"""Referees for the genres that write in cells. An attempt maps each cell to its value; 0 is an empty cell."""

from functools import cache
from itertools import combinations, groupby, permutations, product
from math import prod

from tests.genres.attempts import around, in_sight
from tests.genres.trials import Trial


def fillings(options):
    return (dict(zip(options, values, strict=True)) for values in product(*options.values()))


@cache
def _row_orders(values, height):
    return list(product(sorted(set(permutations(values))), repeat=height))


def shuffled_rows(page, values=None):
    values = values or tuple(range(1, len(page.rows[0]) + 1))
    cells = sorted(page.cells)
    return (dict(zip(cells, sum(rows, ()), strict=True)) for rows in _row_orders(values, page.height))


def distinct(filled, houses):
    written = ([filled[cell] for cell in house if filled[cell]] for house in houses)
    return all(len(set(values)) == len(values) for values in written)


def givens_kept(page, filled):
    return all(page.texts.get(cell, "?") in ("?", str(value)) for cell, value in filled.items())


def added(page, filled):
    return [
        (cell, str(value)) for cell, value in filled.items() if value and page.texts.get(cell, "?") == "?"
    ]


def sudoku(page, filled):
    return {
        "columns": distinct(filled, page.cols),
        "regions": distinct(filled, page.regions),
        "givens": givens_kept(page, filled),
    }


def skyscrapers(page, filled):
    def seen(cells):
        return len({max(filled[cell] for cell in cells[: i + 1]) for i in range(len(cells))})

    return {
        "columns": distinct(filled, page.cols),
        "seen": all(clue in ("?", str(seen(cells))) for cells, (clue,) in page.views.items()),
        "givens": givens_kept(page, filled),
    }


def easy_as_abc(page, filled):
    def letters(cells):
        return [filled[cell] for cell in cells if filled[cell]]

    return {
        "columns": all(sorted(letters(col)) == sorted(page.params["letters"]) for col in page.cols),
        "first": all(letters(cells)[:1] == clue for cells, clue in page.views.items()),
        "givens": givens_kept(page, filled),
    }


def japanese_sums(page, filled):
    def fits(cells, clues):
        sums = [str(sum(run)) for used, run in groupby(map(filled.get, cells), bool) if used] or ["0"]
        if len(sums) != len(clues):
            return False
        return all(clue == s or (clue == "?" and s != "0") for clue, s in zip(clues, sums, strict=True))

    return {
        "rows": distinct(filled, page.rows),
        "columns": distinct(filled, page.cols),
        "sums": all(fits(*view) for view in page.views.items()),
        "givens": givens_kept(page, filled),
    }


def kakuro(page, filled):
    steps = {"right": (0, 1), "down": (1, 0)}
    runs = [[cell, *in_sight(cell, step, filled)] for cell in filled for step in steps.values()]
    sums = [mark for mark in page.written if mark.direction and mark.text != "?"]
    return {
        "no repeats": distinct(filled, runs),
        "sums": all(
            sum(map(filled.get, in_sight(m.at, steps[m.direction], filled))) == int(m.text) for m in sums
        ),
        "givens": givens_kept(page, filled),
    }


def tomtom(page, filled):
    def fits(cell, clue):
        *rest, top = sorted(filled[member] for member in page.region[cell])
        results = {"+": top + sum(rest), "-": top - sum(rest), "x": top * prod(rest), "/": top / prod(rest)}
        return int(clue) in results.values() if clue.isdigit() else results[clue[-1]] == int(clue[:-1])

    def all_fit(endings):
        return all(fits(cell, clue) for cell, clue in page.texts.items() if clue[-1] in endings)

    return {
        "columns": distinct(filled, page.cols),
        "no sign": all_fit("0123456789"),
        **{sign: all_fit(sign) for sign in "+-x/"},
    }


def ripple_effect(page, filled):
    equal = [
        (a, b) for line in page.rows + page.cols for a, b in combinations(line, 2) if filled[a] == filled[b]
    ]
    return {
        "regions": distinct(filled, page.regions),
        "apart": all(b[0] - a[0] + b[1] - a[1] - 1 >= filled[a] for a, b in equal),
        "givens": givens_kept(page, filled),
    }


def hidato(page, filled):
    path = sorted(filled, key=filled.get)
    return {
        "touching": all(path[i] in around(path[i - 1]) for i in range(1, len(path))),
        "givens": givens_kept(page, filled),
    }


def _orders(page):
    return ({cell: i + 1 for i, cell in enumerate(path)} for path in permutations(page.cells))


def _kakuro_tokens(random):
    def clue(arrow):
        return random.choice(["#", f"#?{arrow}", *(f"#{total}{arrow}" for total in (3, 4, 9, 10, 16))])

    return [clue(">"), clue("v"), "#", random.choice("..3")]


DIGIT_TRIALS = {
    "sudoku": Trial(shuffled_rows, sudoku, added, (3, 3), "1 2 3 ?", 1, regions=3),
    "skyscrapers": Trial(shuffled_rows, skyscrapers, added, (3, 3), "1 2 . ?", 1, outside=". . . . 1 2 3 ?"),
    "easy-as-abc": Trial(
        lambda page: shuffled_rows(page, (*page.params["letters"], "")),
        easy_as_abc,
        added,
        (3, 3),
        "A B .",
        1,
        outside=". . . A B",
        params={"letters": "AB"},
    ),
    "japanese-sums": Trial(
        lambda page: fillings(dict.fromkeys(page.cells, range(page.params["max"] + 1))),
        japanese_sums,
        added,
        (2, 3),
        "1 2 .",
        1,
        outside=". . . . 0 1 2 3 ? ? 2,1 ?,2",
        params={"max": 2},
    ),
    "kakuro": Trial(
        lambda page: fillings(dict.fromkeys(page.cells - page.shades.keys(), range(1, 10))),
        kakuro,
        added,
        (2, 3),
        deal=_kakuro_tokens,
    ),
    "tomtom": Trial(
        shuffled_rows,
        tomtom,
        lambda page, filled: [(cell, str(value)) for cell, value in filled.items()],
        (3, 3),
        "4+ 6+ 0- 1- 2x 6x 1/ 3/ 1 2 5 6 ?",
        regions=4,
    ),
    "ripple-effect": Trial(
        lambda page: fillings({cell: range(1, len(page.region[cell]) + 1) for cell in page.cells}),
        ripple_effect,
        added,
        (2, 3),
        "1 2 ? _",
        1,
        regions=2,
    ),
    "hidato": Trial(_orders, hidato, added, (2, 3), "1 2 3 4 5 6 ? _"),
}
