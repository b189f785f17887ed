from tests.harness import BOXES_4, Scatter, new_texts
from tests.referees.sudoku._boards import referee


def rules(b, digits):
    yield "letters", all("ABCD"[digits[at] - 1] == text for at, text in b.texts.items())


def answer(b, digits):
    return new_texts(b, {at: "ABCD"[digit - 1] for at, digit in digits.items()})


REFEREE = referee(rules, boards=[Scatter((4, 4), "A B C D", 2, base=BOXES_4)], answer=answer)
