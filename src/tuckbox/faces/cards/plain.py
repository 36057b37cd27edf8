"""Draws the plain layout, which a card gets when none of the designer's layouts matches it."""

import math

from tuckbox.faces.cards.columns import MAX_STATS, Column, PlainColumns
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import INK, WHITE, as_ink, ink_on, parse_color, tint
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fitting import LINE, Align, Style
from tuckbox.faces.text.fonts import BOLD, ITALIC, SANS
from tuckbox.faces.text.markup import Span
from tuckbox.game.content.definition import CardRow, cell_text, styled_text

# Lengths are in the drawing's units: millimetres on a poker card.
_MARGIN = 4
_TITLE_BAND = 16
_INDEX_BAND = 10.5
_TYPE_BAND = 6.5
_THIN_BAND = 4
_BADGE = 11
_STAT_ROW = 13
_SMALLEST = 1.8
_STATS_IN_A_ROW = 5
# Cropping an illustration to its frame may cost this share of it. One that would lose more is shown whole.
_MOST_CROPPED = 0.3
# In characters. A longer name leaves the title band, and a still longer one reads better as ordinary text.
_LONGEST_TITLE = 60
_LONGEST_HEADLINE = 160
_NO_TEXT = ("", "-", "–", "—")

Stat = tuple[str, str]


def draw_plain(drawing: Drawing, columns: PlainColumns, row: CardRow, set_color: str) -> None:
    _PlainCard(drawing, columns, row, set_color).draw()


def draw_blank(drawing: Drawing, set_color: str) -> None:
    """The plain layout's edges, with everything between them left for writing."""
    top, rest = drawing.rect.split(_THIN_BAND * drawing.unit)
    middle, bottom = rest.split(rest.height - top.height)
    drawing.items += (top.box(set_color), bottom.box(set_color))
    _leave_for_writing(drawing, middle)


def leave_room_under_the_name(drawing: Drawing) -> None:
    _, lower = drawing.rect.split(drawing.rect.height / 3)
    _leave_for_writing(drawing, lower.split(lower.height - _THIN_BAND * drawing.unit)[0])


def _leave_for_writing(drawing: Drawing, place: Rect) -> None:
    drawing.slots.append(place.inset(_MARGIN * drawing.unit, 2.2 * drawing.unit).slot(7 * drawing.unit, INK))


class _PlainCard:
    """Each step draws a band at the top or bottom of `free`, and takes it away from there."""

    def __init__(self, drawing: Drawing, columns: PlainColumns, row: CardRow, set_color: str) -> None:
        self.drawing, self.columns, self.row = drawing, columns, row
        self.unit = drawing.unit
        self.free = drawing.rect
        self.type = cell_text(row, columns.type)
        self.color = (
            parse_color(cell_text(row, columns.color)[:40])
            or columns.type_colors.get(self.type.casefold())
            or set_color
        )

    def draw(self) -> None:
        filled = [column for column in self.columns.stats if cell_text(self.row, column.key)]
        stats = [(column.label, styled_text(self.row, column.key)) for column in filled[:MAX_STATS]]
        body = self._body(filled[MAX_STATS:])
        is_sentence = not body and (self.columns.names_are_sentences or len(self.row.name) > _LONGEST_TITLE)
        is_only_a_name = not (body or self.row.art)
        if is_sentence:
            self._type_as_heading()
        else:
            # A name that fills the middle is repeated small at the top, where a fanned hand shows it.
            is_index = is_only_a_name and not (self.columns.badge or self.columns.body)
            self._title(_INDEX_BAND if is_index else _TITLE_BAND)
            self._type_line()
        self._stats_or_edge(stats)
        self._illustration(share=0.5 if is_sentence else _illustration_share(body))
        rules_style = self._style(5.4, INK, SANS, leading=1.28)
        if is_sentence and len(self.row.name) > _LONGEST_HEADLINE:
            self.drawing.write("the name", self.row.name, self._inside(), rules_style)
        elif is_sentence or is_only_a_name:
            style = self._style(6.4 if is_sentence else 10, INK, align="center")
            self.drawing.write("the name", self.row.name, self._inside(), style)
        else:
            self.drawing.write("the text", body, self._inside(), rules_style)

    def _body(self, further_stats: list[Column]) -> list[Span]:
        spans: list[Span] = []
        for column in (*self.columns.body, *further_stats):
            if (text := styled_text(self.row, column.key)) not in _NO_TEXT:
                spans.append(Span("\n" if column in further_stats else "\n\n"))
                if column.label:
                    spans.append(Span(f"{column.label}: ", BOLD))
                style = ITALIC if column.is_flavor else 0
                spans += (
                    span._replace(style=span.style ^ style) if style else span for span in self.drawing.read(text)
                )
        return spans

    def _title(self, height: float) -> None:
        place = self._heading_band(height * (1.5 if self.columns.names_are_sentences else 1))
        style = self._style(height * 0.45, ink_on(self.color), leading=1.08)
        self.drawing.write("the name", self.row.name, place, style)

    def _type_as_heading(self) -> None:
        if self.type or self.columns.badge:
            self.drawing.write(
                "the type", self.type, self._heading_band(_BADGE + 3), self._style(5.5, ink_on(self.color))
            )
        else:
            self._band_at_top(_THIN_BAND, self.color)

    def _heading_band(self, height: float) -> Rect:
        """Draws the band with its badge, and gives the room that is left in it."""
        place = self._band_at_top(height, self.color).inset(_MARGIN * self.unit, 1.2 * self.unit)
        value = cell_text(self.row, self.columns.badge)
        if not value:
            return place
        across = _BADGE * self.unit
        badge = place._replace(x=place.x + place.width - across + self.unit, width=across).centred(across, across)
        self.drawing.items.append(badge.box(WHITE, radius=across / 2))
        style = self._style(7, as_ink(self.color), align="center")
        self.drawing.write(f'"{self.columns.badge}"', value, badge.inset(1.2 * self.unit, self.unit), style)
        return place._replace(width=place.width - across - self.unit)

    def _type_line(self) -> None:
        if self.type:
            place = self._band_at_top(_TYPE_BAND, tint(self.color, 0.16)).inset(_MARGIN * self.unit, 0)
            self.drawing.write("the type", self.type, place, self._style(3.8, as_ink(self.color)))

    def _illustration(self, share: float) -> None:
        if not self.row.art:
            return
        frame, self.free = self.free.split(self.free.height * share)
        art = self.drawing.art[self.row.art]
        whole = frame.shrunk_to(art.width / art.height)
        if whole.width * whole.height < frame.width * frame.height * (1 - _MOST_CROPPED):
            self.drawing.items.append(frame.box(tint(self.color, 0.07)))
            frame = frame.inset(1.5 * self.unit, 1.5 * self.unit).shrunk_to(art.width / art.height)
        self.drawing.items.append(frame.picture(self.row.art))

    def _stats_or_edge(self, stats: list[Stat]) -> None:
        if not stats:
            self.free, edge = self.free.split(self.free.height - _THIN_BAND * self.unit)
            self.drawing.items.append(edge.box(self.color))
            return
        rows = _stat_rows(stats)
        height = min(_STAT_ROW * self.unit * (len(rows) * 0.85 + 0.15), self.free.height * 0.45)
        self.free, band = self.free.split(self.free.height - height)
        self.drawing.items.append(band.box(tint(self.color, 0.16)))
        band = band.inset(2 * self.unit, 1.2 * self.unit)
        for index, row in enumerate(rows):
            self._stat_row(row, band.part(0, index / len(rows), 1, 1 / len(rows)))

    def _stat_row(self, stats: list[Stat], place: Rect) -> None:
        total, left = sum(map(_stat_width, stats)), 0.0
        for label, value in stats:
            share = _stat_width((label, value)) / total
            cell = place.part(left, 0, share, 1).inset(0.4 * self.unit, 0)
            left += share
            what = f'"{label}"' if label else "a value"
            if label:
                cell, below = cell.split(cell.height * 0.66)
                self.drawing.write(
                    what, [Span(label)], below, self._style(2.8, as_ink(self.color), SANS, align="center")
                )
            largest = 5.8 if len(value) <= 5 and not value[1:].isalpha() else 4.2
            # The gap between two values is wider than a space within one, such as 3 VP.
            cell = cell.inset(0.8 * self.unit, 0)
            self.drawing.write(what, value, cell, self._style(largest, INK, align="center", leading=1.05))

    def _band_at_top(self, height: float, color: str) -> Rect:
        band, self.free = self.free.split(height * self.unit)
        self.drawing.items.append(band.box(color))
        return band

    def _inside(self) -> Rect:
        return self.free.inset(_MARGIN * self.unit, 2.2 * self.unit)

    def _style(
        self, largest: float, color: str, font: int = BOLD, align: Align = "start", leading: float = LINE
    ) -> Style:
        return Style(largest * self.unit, _SMALLEST * self.unit, color, font, align, "middle", leading)


def _illustration_share(body: list[Span]) -> float:
    """Rules come before the picture: the more text, the less of it."""
    length = sum(len(span.text) for span in body)
    return 1 if not length else 0.56 if length < 140 else 0.42 if length < 320 else 0.28


def _stat_width(stat: Stat) -> float:
    """Roughly, in units."""
    label, value = stat
    return max(1.35 * min(len(label), 20), 2.4 * len(value) + 4, 8) + 1


def _stat_rows(stats: list[Stat]) -> list[list[Stat]]:
    count = max(math.ceil(len(stats) / _STATS_IN_A_ROW), math.ceil(sum(map(_stat_width, stats)) / 64))
    each = math.ceil(len(stats) / min(count, 3))
    return [stats[start : start + each] for start in range(0, len(stats), each)]
