"""Lists the catalogues that a viewer may browse to build a deck. They reveal nothing about the table."""

from tuckbox.faces.cards.columns import rules_columns
from tuckbox.faces.cards.printed_fields import printed_fields
from tuckbox.game.content.deck_lists import CardIndex, read_deck_list
from tuckbox.game.content.definition import PieceSet
from tuckbox.protocol.deck_views import FilterView, FormatView, MissView, SectionView
from tuckbox.protocol.frames import Encoded, encoded
from tuckbox.protocol.messages import Catalogue, DeckList
from tuckbox.table.actions.bring_deck import offered
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState


class DeckCatalogues:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self._numbers = {name: number for number, name in enumerate(state.definition.sets)}
        self._catalogues: dict[str, Encoded] = {}
        self._indexes: dict[bool, CardIndex] = {}

    def catalogue(self, component: str, host: bool) -> Encoded:
        cards = self._offered(component, host)
        if component not in self._catalogues:
            self._catalogues[component] = encoded(self._catalogue(cards))
        return self._catalogues[component]

    def cards(self, component: str, keys: tuple[str, ...], host: bool) -> list[tuple[int, str, int]]:
        """Those whose faces may be sent."""
        cards = self._offered(component, host)
        return [(self._numbers[component], key, 0) for key in keys if key in cards.cards]

    def deck_list(self, text: str, host: bool) -> DeckList:
        if host not in self._indexes:
            rows = ((name, row) for name, cards in offered(self._state, host).items() for row in cards.cards.values())
            self._indexes[host] = CardIndex((name, row.key, row.name) for name, row in rows)
        formats, sets = self._state.definition.card_schema.formats, self._state.definition.sets
        sections = (section.name for each in formats for section in each.sections)
        listed, misses, guess = read_deck_list(text, self._indexes[host], sections)
        unknown = (
            MissView(*miss[:-1], tuple((name, key, sets[name].cards[key].name) for name, key in miss.nearest))
            for miss in misses
        )
        return DeckList(tuple(listed), tuple(unknown), guess)

    def _offered(self, component: str, host: bool) -> PieceSet:
        if cards := offered(self._state, host).get(component):
            return cards
        raise Refused("not_allowed", "This table does not offer those cards.")

    def _catalogue(self, cards: PieceSet) -> Catalogue:
        """Without the names of the picture files, and without what the designer keeps in the sheet for themselves."""
        definition, roles = self._state.definition, cards.roles
        schema, listed = definition.card_schema, [row for row in cards.cards.values() if not row.retired]
        sorts_by_type = any(section.types for each in schema.formats for section in each.sections)
        type_key = roles.type if sorts_by_type or roles.type not in cards.hidden_columns else None
        given, in_a_picture = {type_key, *(each.field for each in schema.filters)}, rules_columns(cards)
        known = [
            given | printed_fields(definition, cards, row) | (in_a_picture if row.full_art else set()) for row in listed
        ]
        pictures = (field.key for field in schema.fields if field.type == "image")
        unsent = {roles.art, roles.count, roles.key, roles.title, *pictures, *schema.private_fields}
        present = {key: None for row, keys in zip(listed, known, strict=True) for key in row.fields if key in keys}
        fields = [key for key in present if key not in unsent]
        numbers = {field.key for field in schema.fields if field.type == "number"}
        wanted = [(each.field, each.label) for each in schema.filters] or [(roles.type or "", None)]
        filters = (
            FilterView(fields.index(key), label or schema.label_of(key), key in numbers)
            for key, label in wanted
            if key in fields
        )
        formats = (
            FormatView(
                each.name,
                each.max_copies,
                tuple(SectionView(s.name, s.min, s.max, s.types, s.space) for s in each.sections),
            )
            for each in schema.formats
        )
        rows = (
            (row.key, row.name, tuple(str(row.fields.get(key, "")) if key in keys else "" for key in fields))
            for row, keys in zip(listed, known, strict=True)
        )
        type_field = fields.index(roles.type) if roles.type in fields else None
        return Catalogue(cards.name, tuple(rows), type_field, tuple(filters), tuple(formats))
