"""Projects what anyone may know of a game before there is a table, as on its published page."""

from collections import Counter

from msgspec import Struct

from tuckbox.faces.cards.printed_fields import printed_fields
from tuckbox.game.content.definition import Definition
from tuckbox.game.content.rules_text import without_comments
from tuckbox.sight.gallery import CardKey
from tuckbox.table.model.records import BOX
from tuckbox.table.model.state import TableState


class VariantOffer(Struct):
    key: str
    name: str
    description: str


class GamePage(Struct, rename="camel"):
    title: str
    min_players: int
    max_players: int
    players: int
    variants: list[VariantOffer]
    rules: str
    rules_art: list[str]
    """The address of each picture, as the rules have it."""


def game_page(definition: Definition) -> GamePage:
    file, rules = definition.file, rules_for_players(definition)
    variants = [VariantOffer(key, each.name or key, each.description) for key, each in file.variants.items()]
    players = file.players
    return GamePage(file.name, players.min, players.max, players.usual, variants, rules, list(definition.rules_art))


def sample_cards(state: TableState, count: int) -> list[CardKey]:
    """From all through the set that has the most in play. None is one that the designer has cut, or left in the box."""
    in_play = [each for each in state.pieces.values() if each.kind == "card" and each.place != BOX]
    if not in_play:
        return []
    [(name, _)], sets = Counter(each.component for each in in_play).most_common(1), state.definition.sets
    used = {each.card for each in in_play if each.component == name}
    keys = [key for key in sets[name].cards if key in used] or [""]
    return [(list(sets).index(name), keys[len(keys) * at // count], 0) for at in range(count)]


def columns_printed(definition: Definition) -> list[str]:
    """For the designer, who may not have meant one of them to be."""
    rows = ((pieces, row) for pieces in definition.own_sets.values() for row in pieces.cards.values())
    found: dict[str, None] = {}
    for pieces, row in rows:
        printed = printed_fields(definition, pieces, row) - {pieces.roles.art} | {pieces.roles.title}
        found |= dict.fromkeys(key for key, cell in row.fields.items() if key in printed and cell != "")
    return list(found)


def rules_for_players(definition: Definition) -> str:
    rules = without_comments(definition.rules)
    return rules if rules.strip() else ""
