"""Projects the parts of a table that are the same for everyone."""

from tuckbox.game.content.definition import Definition
from tuckbox.game.schema.seat_colors import SEAT_COLORS
from tuckbox.geometry.units import hundredths
from tuckbox.protocol.messages import Tabletop, Welcome
from tuckbox.protocol.views import Choices, SeatView, VariantView
from tuckbox.sight.audience import seat_of
from tuckbox.sight.gallery import Gallery
from tuckbox.sight.game_page import rules_for_players
from tuckbox.table.model.state import TableState


def welcome(
    state: TableState, gallery: Gallery, person: int, host: bool, audience: int, may_edit: bool = False
) -> Welcome:
    file, settings = state.definition.file, state.settings
    return Welcome(
        person=person,
        seat=seat_of(audience),
        host=host,
        all_seeing=audience < 0,
        game=file.name,
        width=hundredths(settings.size[0]),
        height=hundredths(settings.size[1]),
        grid=hundredths(settings.grid),
        felt=settings.felt or file.table.felt,
        components=gallery.components,
        rules=rules_for_players(state.definition),
        rules_art=tuple((written, gallery.art_tokens[path]) for written, path in state.definition.rules_art.items()),
        card_rules=gallery.card_rules,
        fonts=tuple(gallery.font_digests),
        colors=_colors(state),
        seats=state.settings.seats,
        may_edit=may_edit,
        art=gallery.art_tokens.get(state.definition.table_art or ""),
    )


def tabletop(state: TableState) -> Tabletop:
    settings, felt = state.settings, state.settings.felt or state.definition.file.table.felt
    return Tabletop(
        hundredths(settings.size[0]),
        hundredths(settings.size[1]),
        hundredths(settings.grid),
        felt,
        _colors(state),
        state.settings.seats,
    )


def _colors(state: TableState) -> tuple[int, ...]:
    return tuple(list(SEAT_COLORS).index(name) + 1 for name in state.settings.colors)


def seat_view(state: TableState, seat: int, person: int) -> SeatView:
    (x, y, rotation), seating = map(hundredths, state.settings.seat_edge(seat)), state.settings.seating
    return SeatView(person, x, y, rotation, bool(seating and seating.upright))


def choices(state: TableState, published: Definition) -> Choices:
    """For the next game, which is of the published revision."""
    file = published.file
    variants = tuple(VariantView(key, each.name or key, each.description) for key, each in file.variants.items())
    saved, variant = published.configuration, state.settings.variant
    configuration = saved.name if saved and saved.variant == variant else ""
    return Choices(file.players.min, file.players.max, variants, variant or "", configuration)
