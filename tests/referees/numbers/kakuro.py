from tests.harness import Referee, Scatter, fillings, no_repeats, runs


def rules(b, digits):
    yield "givens", b.givens_kept(digits)
    yield "sums", all(sum(map(digits.get, b.seen(at, way, b.white))) == total for at, way, total in b.arrows)
    yield "no repeats", no_repeats(digits, (run for line in b.lines for run in runs(line, b.white)))


def tokens(random):
    def block(arrow):
        return random.choice(["#", f"#?{arrow}", *(f"#{total}{arrow}" for total in (3, 4, 9, 10, 16))])

    return [block(">"), block("v"), "#", random.choice("..3")]


REFEREE = Referee(rules, lambda b: fillings(dict.fromkeys(b.white, range(1, 10))), Scatter((2, 3), tokens))
