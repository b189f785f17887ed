from tests.harness import VariantReferee

REFEREE = VariantReferee(genres=["nurikabe", "slitherlink", "masyu", "tapa", "minesweeper"])
