"""What a link's words claim of its grid."""

from collections.abc import Iterator

from ingest.genres import genre_names
from ingest.links.decoded import Decoded
from ingest.model.claims import UNKNOWN_VARIANT, Claims
from ingest.model.heading import Heading, Named
from ingest.params import stated_params
from ingest.text.dates import as_iso
from ingest.text.reader import word_reader
from ingest.text.rules import cited_name

_SWITCH_TAGS = {"alphabet", "non-alphanumeric", "noconflict"}


def read_link_words(decoded: Decoded, hint: str | None, imported: Named | None, chosen: str | None) -> Claims:
    """The best witness names the genre. Any witness to it, or to the `chosen` one, may add a variant.

    `hint` is what a list says beside the link; `imported` is from the address that the setter began at.
    """
    witnesses = list(_witnesses(decoded, hint, imported))
    basis, genre = (witnesses[0][0], witnesses[0][1].genre) if witnesses else (None, None)
    agreeing = [named for _, named in witnesses if named.genre in (genre, chosen)]
    variants = {*decoded.variants, *(variant for named in agreeing for variant in named.variants)}
    title = _read_title(decoded.title) if decoded.title and not decoded.genre else None
    if title and (genre or chosen) and title.named not in agreeing:
        variants.update(word_reader().names.name_variants(title.name))
    return Claims(
        genre=genre,
        genre_basis=basis,
        variants=tuple(sorted(variants)),
        leftover=next((named.leftover for named in agreeing if named.leftover), None),
        own_name=witnesses[0][1].own_name if witnesses else None,
        title=decoded.title,
        author=decoded.author,
        date=as_iso(title.date, ()) if title and title.date else None,
        rules=decoded.rules,
        rules_judged=decoded.rules_judged,
        tags=decoded.tags,
        params=stated_params(decoded.title) if decoded.title and not decoded.genre else {},
    )


def _read_title(words: str) -> Heading:
    """Most are a bare name, and a single link is spared compiling the patterns of a heading."""
    reader = word_reader()
    ids = reader.names.genres.exactly(words)
    return Heading(name=words, named=Named(ids[0])) if ids else reader.heading(words)


def _witnesses(decoded: Decoded, hint: str | None, imported: Named | None) -> Iterator[tuple[str, Named]]:
    if decoded.genre:
        yield "link", Named(decoded.genre)
    for basis, words in (("heading", hint), ("title", None if decoded.genre else decoded.title)):
        if words and (named := _read_title(words).named) and not named.others:
            yield basis, named
    cited = None if decoded.genre else cited_name(decoded.rules or "")
    if cited and (named := word_reader().names.name_genre(cited)) and not named.leftover:
        yield "rules", named
    # Like a tag, the address that a puzzle was imported from outlives an edit.
    if imported:
        yield "tag", imported
    if decoded.tags and (tagged := _tagged(decoded.tags)):
        yield "tag", tagged


def _tagged(tags: tuple[str, ...]) -> Named | None:
    """A second tag that is not one of Penpa's switches tells of more rules."""
    telling = set(tags) - _SWITCH_TAGS
    tagged = [names for names in genre_names() if telling.intersection(names.tags)]
    names = min(
        tagged,
        key=lambda names: (len(telling.difference(names.tags)), names.tags[0] not in telling),
        default=None,
    )
    if names is None:
        return None
    return Named(names.id, (UNKNOWN_VARIANT,) if telling.difference(names.tags) else ())
