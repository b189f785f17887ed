"""`python -m ingest.text GENRE "RULES" [VARIANT...]`: how printed rules fare against a genre's statements."""

import sys

from ingest.genres import find_genre
from ingest.model.names import GenreNames, VariantNames
from ingest.text.rules import judge_rules
from ingest.text.sentences import vocabulary
from ingest.variants import find_variant


def main(genre_id: str, rules: str, *variant_ids: str) -> int:
    genre, variants = find_genre(genre_id), [find_variant(name) for name in variant_ids]
    if genre is None or None in variants:
        sys.exit(f"There is no file for one of {', '.join((genre_id, *variant_ids))}. Give ids, not names.")
    names = GenreNames(genre.id, genre.names, genre.summary, statements=genre.statements)
    named = [VariantNames(v.id, v.names, v.statements) for v in variants if v]
    left = list(judge_rules(rules, names, named))
    for judged in left:
        print(f"left over: {judged.sentence}")
        print("    read as", *(sorted(clause) for clause in judged.unexplained))
    for statement in (*names.statements, *(s for v in named for s in v.statements)) if left else ():
        print(f"statement: {statement}")
        print("    read as", *(sorted(clause) for clause in vocabulary().clauses(statement)))
    print("Some words are left over." if left else "Every sentence is explained.")
    return bool(left)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
