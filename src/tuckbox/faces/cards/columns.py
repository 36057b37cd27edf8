"""Gives each column its part in the plain layout. It is decided for a whole set, so that its cards look alike."""

import re
import weakref
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from tuckbox.faces.model.colors import palette_color, parse_color
from tuckbox.game.content.definition import CardRow, Definition, PieceSet, cell_text
from tuckbox.game.text.labels import readable

MAX_STATS = 8

_BADGE_LENGTH = 4
_STAT_LENGTH = 16
_SENTENCE_LENGTH = 36

_COLOR = re.compile(r"(card |bg |background |frame )?(colou?r|couleur|farbe|colore|cor|kleur)|bg|background")
_COST = re.compile(r"(mana |energy |gold )?(cost|price)|mana|co[uû]t|prix|kosten|coste?o?|rank|value")
_RULES = re.compile(
    r"(card |rules? |game ?)?(texte?o?|description|desc|body|rules?|effects?|effet|abilit(y|ies)|beschreibung)( \d+)?"
)
_FLAVOR = re.compile(r"(flavou?r|lore|quote)( ?text)?")
_BOOKKEEPING = re.compile(
    r"id|uuid|guid|corner ?rounding|template|layout|back|(image|img|art|icone?|icône)( ?(file|path|url))?"
)
_NOTES = re.compile(r"notes?|comments?|remarks?|commentaires?|remarques?|notizen|kommentare?|notas?|comentarios?")
_OWN_NOTES = re.compile(
    rf"(design(er)?|dev(eloper)?|art(ist)?|balance|internal|private|my|play ?test(ing)?)(['’]?s)? ({_NOTES.pattern})"
    r"|to[- ]?dos?|change ?log|(art(ist|work)?|illustrat(ion|or))(['’]?s)? (brief|direction|prompt|fee|status)"
    r"|(design|dev(elopment)?|play ?test(ing)?) status|(win|pick) ?(rate|%)"
)
_FILE = re.compile(r"\w\.(png|jpe?g|webp|gif|svg|bmp|tiff?|psd|pdf|html?|css|ya?ml|json)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−]?\d+|[X*]")


class Column(NamedTuple):
    key: str
    label: str
    """Empty when the text speaks for itself, or the column has no header."""
    is_flavor: bool = False


@dataclass(frozen=True)
class PlainColumns:
    type: str | None
    color: str | None
    badge: str | None
    body: tuple[Column, ...]
    stats: tuple[Column, ...]
    names_are_sentences: bool
    type_colors: Mapping[str, str]


# A set holds dictionaries and cannot be hashed, so it is known by its identity, and forgotten when it is freed.
_columns_by_set: dict[tuple[int, frozenset[str]], PlainColumns] = {}


def columns_of(definition: Definition, card_set: PieceSet) -> PlainColumns:
    private = definition.card_schema.private_fields
    columns = _columns_by_set.get(key := (id(card_set), private))
    if columns is None:
        columns = _columns_by_set[key] = _choose_columns(card_set, private, list(definition.sets).index(card_set.name))
        weakref.finalize(card_set, _columns_by_set.pop, key, None)
    return columns


def _choose_columns(card_set: PieceSet, private: frozenset[str], first_color: int) -> PlainColumns:
    """Types take the palette's colours from `first_color` on, in the order in which they first appear."""
    roles = card_set.roles
    cells = _filled_cells(card_set.cards.values())
    types = dict.fromkeys(text.casefold() for text in cells.get(roles.type or "", ()))
    hidden = private.union(card_set.hidden_columns)
    for key in (roles.key, roles.title, roles.art, roles.type, roles.count, *hidden):
        cells.pop(key or "", None)
    for key in _designers_columns(cells):
        del cells[key]

    has_headers = not all(_is_lettered(row) for row in card_set.cards.values())
    color = badge = None
    body: list[Column] = []
    stats: list[Column] = []
    for key, texts in cells.items():
        label = readable(key)
        header, longest = label.casefold(), max(map(len, texts))
        label = label if has_headers else ""
        if _is_bookkeeping(header, texts):
            continue
        if not color and _COLOR.fullmatch(header) and _most(parse_color(text[:40]) for text in texts):
            color = key
            # "#c03" is only an instruction, but "red" may matter to the rules, and not everyone can see it.
            if _most(text.isalpha() for text in texts):
                stats.append(Column(key, label))
        elif not badge and _COST.fullmatch(header) and longest <= _BADGE_LENGTH:
            badge = key
        elif _FLAVOR.fullmatch(header) or (_RULES.fullmatch(header) and not _is_a_rating(header, texts)):
            body.append(Column(key, "", is_flavor=bool(_FLAVOR.fullmatch(header))))
        elif longest <= _STAT_LENGTH:
            stats.append(Column(key, label))
        else:
            body.append(Column(key, label))

    if not badge and len(stats) == 1 and _is_short_number(cells[stats[0].key]):
        badge = stats.pop().key
    if len(body) == 1 and max(map(len, cells[body[0].key])) > _SENTENCE_LENGTH:
        body = [body[0]._replace(label="")]
    return PlainColumns(
        type=None if roles.type in hidden else roles.type,
        color=color,
        badge=badge,
        body=tuple(sorted(body, key=lambda column: column.is_flavor)),
        stats=tuple(stats),
        names_are_sentences=_most(len(row.name) > _SENTENCE_LENGTH for row in card_set.cards.values()),
        type_colors={name: palette_color(first_color + index) for index, name in enumerate(types)},
    )


def rules_columns(card_set: PieceSet) -> set[str | None]:
    """Those whose headers say that they are what the cards do, which a finished picture has in it."""
    keys = {key for row in card_set.cards.values() for key in row.fields}.difference(card_set.hidden_columns)
    # A description may as well be the artist's brief.
    headers = {key: header for key in keys if not re.search("desc|beschr", header := readable(key).casefold())}
    return {key for key, header in headers.items() if _RULES.fullmatch(header)}


def _designers_columns(keys: Iterable[str]) -> set[str]:
    """Those whose headers say that they are not meant for players."""
    headers = {key: readable(key).casefold() for key in keys}
    # Where a sheet has no other text, its notes may be what the cards say.
    has_rules = any(map(_RULES.fullmatch, headers.values()))
    return {
        key
        for key, header in headers.items()
        if header.startswith("@") or _OWN_NOTES.fullmatch(header) or (has_rules and _NOTES.fullmatch(header))
    }


def _filled_cells(rows: Iterable[CardRow]) -> dict[str, list[str]]:
    cells: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for key in row.fields:
            cells[key].append(cell_text(row, key))
    return {key: filled for key, texts in cells.items() if (filled := [text for text in texts if text])}


def _is_lettered(row: CardRow) -> bool:
    """The columns of a sheet with no header row are called A, B, C and so on."""
    return all(key == letter for key, letter in zip(row.fields, ascii_uppercase, strict=False))


def _is_bookkeeping(header: str, texts: list[str]) -> bool:
    if _BOOKKEEPING.fullmatch(header):
        return True
    return _most(len(text) < 300 and _FILE.search(text) for text in texts)


def _is_a_rating(header: str, texts: list[str]) -> bool:
    """An ability of 3 means nothing without its label."""
    return header == "ability" and _most(_NUMBER.fullmatch(text) for text in texts)


def _is_short_number(texts: list[str]) -> bool:
    return all(len(text) < _BADGE_LENGTH and _NUMBER.fullmatch(text) for text in texts)


def _most(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0
