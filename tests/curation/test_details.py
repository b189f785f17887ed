import json

import pytest

import ingest
from ingest.archive.crosscheck import cross_check_archive
from ingest.archive.store import Archive
from ingest.checks.wording import wording_doubt
from ingest.model.document import Doubt, Problem, Source
from ingest.notation.sketch import sketch
from tests.archive.building import RIGHT, SHA, curator, files, grid, store
from tests.cli.running import invoke
from tests.exports.stocking import judged, stock

GUESSED = {"genre_basis": "guess", "doubts": [Doubt(code="genre-guessed", message="A guess.")]}
WORDS = wording_doubt("Have fun.")


@pytest.fixture
def archive(tmp_path):
    return stock(
        tmp_path,
        judged("a", None, sketch("o1 . o1"), author="Ann Lee", checks={"reading": "pass"}),
        judged("b", "akari", author="ann lee", **GUESSED),
        judged("c", "akari", RIGHT, author="Anna", **GUESSED),
        judged("d", "masyu", **GUESSED),
        judged("e", "masyu", doubts=[WORDS]),
        judged("f", "masyu", doubts=[WORDS]),
        judged("g", "akari", doubts=[WORDS]),
    )


def verified(archive):
    return "".join(entry.id for entry in archive.entries() if entry.verified)


def test_details_are_set_for_many_at_once_and_vouch_for_nothing(archive):
    settings = ["label=3.1", "title=Dawn", "setter=Bo", "date=2024-03-09", "points=2,5", "role=example"]
    result = invoke("edit", archive.folder.root, "--pages", "2-3", *(f"--set={each}" for each in settings))
    assert "2 changed." in result.stdout
    for p in archive.get_all("bc"):
        said = p.puzzle.model_dump(include={"label", "title", "author", "date", "points", "role"})
        assert set(said.values()) == {"3.1", "Dawn", "Bo", "2024-03-09", 2.5, "example"}
    assert verified(archive) == ""
    assert "2 puzzles" in invoke("list", archive.folder.root, "--date", "2024-03").stdout
    assert "4 puzzles" in invoke("list", archive.folder.root, "--lacking", "setter").stdout


def test_a_new_genre_reads_the_board_as_its_clues_and_solves_it(archive):
    curator(archive).edit("a", genre="Hashiwokakero")
    puzzle = archive.get("a").puzzle
    assert (puzzle.genre, puzzle.genre_basis, puzzle.verified) == ("hashi", "review", True)
    assert puzzle.board.marks == sketch("1 . 1").marks


@pytest.mark.parametrize(
    ("rules", "details", "variants"),
    [
        ("The loop must visit every cell.", {}, ("fill-grid",)),
        ("The loop must visit every cell.", {"variants": "none"}, ()),
        ("The loop turns twice in each row of cells.", {}, None),
    ],
)
def test_the_printed_rules_are_judged_under_a_new_genre(tmp_path, rules, details, variants):
    board = judged("", "masyu").board
    archive = stock(tmp_path, judged("a", None, board, rules=rules, checks={"reading": "pass"}))
    curator(archive).edit("a", genre="masyu", **details)
    puzzle = archive.get("a").puzzle
    assert puzzle.verified == bool(details)
    assert variants is None or puzzle.variants == variants


def test_a_genre_may_name_its_variants(archive):
    curator(archive).edit("d", genre="Masyu (Full)")
    assert (archive.get("d").puzzle.genre, archive.get("d").puzzle.variants) == ("masyu", ("fill-grid",))


def test_words_that_a_witness_cleared_in_an_earlier_run_are_clear_in_a_later_one(archive):
    vouching = judged("example", "masyu", cleared_words=["Have fun."], source=grid("").source)
    store(archive, vouching)
    cross_check_archive(archive, [SHA[:16]])
    assert verified(archive) == "exampleef"


def test_a_genre_without_rules_leaves_the_puzzle_transcribed_and_out_of_the_queue(archive):
    assert archive.get("a").entry.to_review
    assert (
        "no rules for moon-walk"
        in invoke("edit", archive.folder.root, "a", "--set", "genre=Moon Walk").stderr
    )
    entry = archive.get("a").entry
    assert (entry.genre, entry.transcribed, entry.verified, entry.to_review) == (
        "moon-walk",
        True,
        False,
        False,
    )


@pytest.mark.parametrize(
    ("typed", "variants"),
    [("none", ()), ("", ()), ("Fill Grid, wobbly", ("fill-grid", "wobbly")), (["b", "a"], ("a", "b"))],
)
def test_variants_as_people_type_them(archive, typed, variants):
    curator(archive).edit("d", variants=typed)
    puzzle = archive.get("d").puzzle
    assert (puzzle.variants, puzzle.doubts[0].code) == (variants, "genre-guessed")


def test_details_outlive_a_better_reading_and_follow_its_board(tmp_path):
    archive = Archive.create(tmp_path)
    store(archive, grid("a").but(genre=None))
    curator(archive).edit("a", genre="akari", setter="Bo")
    store(
        archive, grid("moved", left=105).but(genre=None, board=RIGHT, doubts=(), checks={"reading": "pass"})
    )
    puzzle = archive.get("moved").puzzle
    assert (puzzle.author, puzzle.board, puzzle.verified) == ("Bo", RIGHT, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["a", "--set", "date=9/3/2024"],
        ["a", "--set", "points=nan"],
        ["a", "--set", "colour=red"],
        ["a", "--set", "role=hint"],
        ["a"],
        ["--set", "label=1"],
    ],
)
def test_wrong_usage_changes_nothing(archive, arguments):
    before = files(archive.folder.root)
    assert invoke("edit", archive.folder.root, *arguments).exit_code == 2
    assert files(archive.folder.root) == before


def test_one_wrong_id_stops_the_whole_action(archive):
    with pytest.raises(ingest.InputError, match="no puzzle 'x'"):
        curator(archive).edit("a", "x", label="1")
    assert archive.get("a").puzzle.label is None


def test_spellings_of_a_setter_are_pointed_out_and_merged(archive):
    assert invoke("setters", archive.folder.root).stdout.splitlines()[2].split("  ")[-1].strip() == "Ann Lee"
    invoke("setters", archive.folder.root, "--merge", "ANN LEE", "--into", "Ann B. Lee")
    assert [entry.author for entry in archive.entries()][:3] == ["Ann B. Lee", "Ann B. Lee", "Anna"]


def test_a_guess_is_confirmed_for_all_that_share_it(archive):
    invoke("confirm", archive.folder.root, "b")
    assert (verified(archive), archive.get("c").puzzle.genre_basis) == ("bc", "review")


def test_approving_a_guess_chooses_it(archive):
    invoke("approve", archive.folder.root, "b")
    assert (verified(archive), archive.get("b").puzzle.genre_basis) == ("b", "review")


def test_a_wording_is_confirmed_for_its_genre_in_later_sources_too(archive):
    assert curator(archive).confirm("e") == ["e", "f"]
    store(archive, judged("later", "masyu", doubts=[WORDS], source=grid("").source))
    cross_check_archive(archive, [SHA[:16]])
    assert verified(archive) == "lateref"
    curator(archive).undo()
    cross_check_archive(archive, [SHA[:16]])
    assert verified(archive) == ""


def test_a_board_that_was_edited_as_json_is_approved(archive, tmp_path_factory):
    shown = json.loads(invoke("show", archive.folder.root, "c", "--json").stdout)
    shown["puzzles"][0]["board"]["marks"][1]["text"] = "1"
    (path := tmp_path_factory.mktemp("edited") / "one.json").write_text(json.dumps(shown))
    invoke("approve", archive.folder.root, "--from", path)
    entry = archive.get("c").entry
    assert (entry.approved, entry.status, entry.verified) == (True, "unsolvable", False)


def test_a_problem_is_dismissed_for_good_and_counted_until_then(tmp_path):
    def unread(label, message):
        where = Source(input="round.pdf", sha256=SHA, page=2)
        return Problem(code="unread-puzzle", source=where, label=label, message=message)

    def progress():
        [row] = json.loads(invoke("status", tmp_path, "--json").stdout)
        return list(row.values())

    archive = Archive.create(tmp_path)
    store(archive, grid("a"), problems=[unread("2", "Not found."), unread("3", "Not found.")])
    assert progress() == ["round.pdf", 3, 1, 0, 0, 3]
    invoke("dismiss", tmp_path, invoke("list", tmp_path).stderr.split()[0])
    store(archive, grid("a"), problems=[unread("2", "Other words."), unread("3", "Other words.")])
    assert [problem.label for problem in curator(archive).problems().values()] == ["3"]
    assert progress() == ["round.pdf", 2, 1, 0, 0, 2]
    curator(archive).undo()
    assert len(archive.problems()) == 2
