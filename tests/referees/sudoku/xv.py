from tests.referees.sudoku._boards import EDGES, SOLVED_6, across, numbers, referee, some, thinned


def rules(b, digits):
    yield (
        "signs",
        all(
            sum(across(b, digits, m.at)) == {"X": 10, "V": 5}[m.text]
            for m in b.of_kind("text")
            if m.text in "XV"
        ),
    )


REFEREE = referee(rules, boards=thinned(SOLVED_6, 3, some(EDGES, *numbers("XV", None), most=1)))
