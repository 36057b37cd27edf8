"""Sets the text of a region, or leaves room for the value or the tokens that it shows in play."""

import re

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.display import Effect, LiveText, TokenArea
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.families import CHOICES
from tuckbox.faces.text.fitting import one_line
from tuckbox.faces.text.fonts import BOLD, ITALIC, SANS, Choice
from tuckbox.faces.text.placing import SHARE_BEFORE, SetItem
from tuckbox.faces.text.style import POINT, Style
from tuckbox.game.schema.regions import Region
from tuckbox.game.text.findings import suggestion
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import hundredths
from tuckbox.sheets.card_sheet import shortened

_INK = "#1f2328"
_SMALLEST = 4 * POINT
# Shares of the text's size. Even without a background there is a margin, for italics that lean out of their place.
_BARE_MARGIN = 0.2
_PANEL_MARGIN = 0.35
# The browser's line for a number, in ems.
_NUMBER_LINE = 1.25
_MINUS = re.compile(r"^(X?|\*)-(?=\d)")


def write_region(drawing: Drawing, region: Region, what: str, text: str, rect: Rect) -> None:
    """`what` is the region's name in a warning. Any `padding` is already taken off `rect`."""
    bind = region.bind
    if bind.is_token_area:
        bounds = (round(drawing.rect.height * share / 100) for share in (bind.min_size, bind.max_size))
        drawing.token_areas.append(TokenArea(*rect.whole, bind.counters, next(bounds), next(bounds), region.color))
        return
    style = _style_of(drawing, region, what)
    room = rect if region.padding else _within_margins(region, rect, style.largest)
    if name := bind.counters[0] if bind.counters else bind.live and bind.field:
        _write_live(drawing, region, what, name, drawing.written.get(name, text), room, style)
    else:
        drawing.items += _set(drawing, region, what, text, room, style)


def _style_of(drawing: Drawing, region: Region, what: str) -> Style:
    if (choice := drawing.fonts.named(region.font)) is None:
        choice, names = Choice(SANS), [family.name for family in CHOICES]
        hint = suggestion(region.font, names) or f" Use a path in `fonts`, or one of {', '.join(names)}."
        drawing.faults.append(
            f"{what} has the font `{shortened(region.font)}`, which is missing, so it is in sans.{hint}"
        )
    font = choice.font | BOLD * region.bold | ITALIC * region.italic
    layout = region.align, region.vertical_align, region.line_height
    color, effects = region.color or _INK, _effects_of(region)
    return Style(region.size * POINT, _SMALLEST, color, font, *layout, choice.own, region.letter_spacing, effects)


def _effects_of(region: Region) -> tuple[Effect, ...]:
    outline, shadow = region.outline, region.shadow
    spread = hundredths(outline.width) if outline and outline.color else 0
    effects = [Effect(0, 0, outline.color, spread)] if outline and spread else []
    if shadow and shadow.color:
        across, down = map(hundredths, shadow.offset)
        effects.insert(0, Effect(across, down, shadow.color, spread, hundredths(shadow.blur)))
    return tuple(effects)


def _set(drawing: Drawing, region: Region, what: str, text: str, room: Rect, style: Style) -> list[SetItem]:
    spans = drawing.read(text, what)
    if region.capitals:
        spans = [span if span.icon else span._replace(text=span.text.upper()) for span in spans]
    return drawing.fit(what, spans, room, style)


def _write_live(drawing: Drawing, region: Region, what: str, name: str, text: str, room: Rect, style: Style) -> None:
    room, shown = _turned_with(drawing, region, room), _MINUS.sub(r"\1−", text)
    if region.bind.live == "replace":
        items = _set(drawing, region, what, shown, room, style)
    else:
        # Just where the browser sets the number once it has changed.
        shown = " ".join((shown.upper() if region.capitals else shown).split())
        largest = style._replace(largest=min(style.largest, room.height))

        def middle(size: float) -> float:
            line = min(room.height, _NUMBER_LINE * size)
            return room.y + (room.height - line) * SHARE_BEFORE[region.vertical_align] + line / 2

        items = [*one_line(shown, room.x, room.width, middle, largest, drawing.fonts)]
    live = LiveText(
        *room.whole, round(style.largest), style.color, style.font, region.align, region.vertical_align,
        name, " ".join(text.split()),
        region.rotation, region.opacity, style.own, style.spacing, style.effects, tuple(items),
    )  # fmt: skip
    drawing.live.append(live)


def _turned_with(drawing: Drawing, region: Region, room: Rect) -> Rect:
    """A live text turns about its own middle, which in some shapes is not the region's."""
    if not region.rotation:
        return room
    left, top, width, height = region.rect
    x, y = (left + width / 2) * drawing.rect.width, (top + height / 2) * drawing.rect.height
    middle = Pose(x, y, region.rotation).to_table(Pose(room.x + room.width / 2 - x, room.y + room.height / 2 - y))
    return room._replace(x=middle.x - room.width / 2, y=middle.y - room.height / 2)


def _within_margins(region: Region, rect: Rect, size: float) -> Rect:
    is_a_panel = region.background or region.gradient or region.border
    margin = min(size, rect.height, rect.width / 2) * (_PANEL_MARGIN if is_a_panel else _BARE_MARGIN)
    return rect.inset(margin, margin if is_a_panel and rect.height > 3 * size else 0)
