"""Words that may change the rules, and the witnesses that clear them."""

from ingest.checks.wording import doubted_words
from ingest.genres import find_genre
from ingest.model.board import Mark
from ingest.model.claims import Claims
from ingest.model.document import Document, Source
from ingest.model.draft import Draft
from ingest.model.drawing import Drawing
from ingest.notation.sketch import sketch
from ingest.pipeline.extract import cross_check
from ingest.pipeline.job import Options
from ingest.pipeline.puzzle import make_puzzle

STRANGE = "Each lantern glimmers along its corridor."
SMALL, BULBS = sketch(". . .\n. #4 .\n. . ."), sketch(". * .\n* . *\n. * .").marks
LARGE, AMBIGUOUS = find_genre("akari").example(), sketch(". . .\n. #1 .\n. . .")


def made(board, solution=None, genre="akari", rules=STRANGE, **claims):
    said = Claims(genre=genre, genre_basis="heading", rules=rules, **claims)
    return make_puzzle(Draft(Drawing(board), Source(), said, printed_solution=solution), Options())


def in_one_run(*puzzles):
    return [document.puzzles[0] for document in cross_check([Document(puzzles=(p,)) for p in puzzles])]


def test_words_left_over_are_quoted_and_the_puzzle_is_solved_and_transcribed():
    puzzle = made(LARGE, leftover="Moonlit")
    assert doubted_words(puzzle) == ["Moonlit", STRANGE]
    assert (puzzle.verdict.status, puzzle.transcribed, puzzle.verified) == ("unique", True, False)


def test_an_example_vouches_for_the_same_words_in_other_files():
    example, same, other = in_one_run(made(SMALL, BULBS), made(LARGE), made(LARGE, rules="Lanterns are shy."))
    assert (example.verified, example.cleared_words) == (True, (STRANGE,))
    assert (same.verified, other.verified) == (True, False)


def test_it_vouches_only_under_its_own_genre():
    tents = made(find_genre("tents").example(), genre="tents")
    assert not in_one_run(made(SMALL, BULBS), tents)[1].verified


def test_an_example_with_another_solution_vouches_for_nothing():
    corners = [Mark(kind="symbol", shape="circle", at=(row, col)) for row in (0, 2) for col in (0, 2)]
    assert not any(puzzle.verified for puzzle in in_one_run(made(SMALL, corners), made(LARGE)))


def test_a_puzzle_that_needs_the_words_outweighs_an_example_that_does_not():
    *_, unique = in_one_run(made(SMALL, BULBS), made(AMBIGUOUS), made(LARGE))
    assert doubted_words(unique) == [STRANGE]


def test_an_announced_change_is_a_variant_that_no_witness_clears():
    puzzle = made(SMALL, BULBS, rules="Normal Akari rules apply. Bulbs are never on the same diagonal.")
    assert (puzzle.variants, puzzle.verified) == (("unknown",), False)


def test_words_beside_the_name_become_a_variant_if_the_usual_rules_fail():
    assert made(AMBIGUOUS, rules=None, leftover="Moonlit").variants == ("moonlit",)


def test_a_longer_name_over_other_rules_is_another_genre():
    puzzle = made(LARGE, leftover="Moonlit", own_name="moonlit-akari")
    assert (puzzle.genre, puzzle.verdict.status) == ("moonlit-akari", "unsupported")


def test_a_name_for_what_the_usual_rules_allow_is_no_variant():
    assert made(LARGE, rules=None, variants=("unknowns",)).verified
    assert made(LARGE, rules=None, variants=("hexagonal",)).variants == ("hexagonal",)


def test_the_rule_under_a_variants_name_is_no_second_variant():
    rules = "Variant: Lanterns keep a horse's leap from lanterns in other cells."
    puzzle = made(SMALL, rules=rules, variants=("anti-knight",))
    assert (puzzle.variants, doubted_words(puzzle)) == (("anti-knight",), [rules])
