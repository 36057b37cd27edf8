"""Projects what anyone may know of a game before there is a table, as on its published page."""

from msgspec import Struct

from tuckbox.game.content.definition import Definition
from tuckbox.game.content.rules_text import without_comments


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


def rules_for_players(definition: Definition) -> str:
    rules = without_comments(definition.rules)
    return rules if rules.strip() else ""
