"""Writes the playtest report as CSV. No cell can run as a formula."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Literal

from tuckbox.playtest.report.estimates import Estimate
from tuckbox.playtest.report.figures import GameGroup, Report
from tuckbox.sheets.card_sheet import as_text_cell

Sheet = Literal["cards", "games", "notes"]
_Row = Sequence[str | float | None]

_BLIND = {True: "yes", False: "no"}
_GROUP: _Row = ["revision", "revision name", "players", "games"]


def report_sheet(report: Report, sheet: Sheet) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in SHEETS[sheet](report))
    return text.getvalue()


def _cards(report: Report) -> Iterator[_Row]:
    rates = (f"{name} rate{part}" for name in ("play", "left", "win") for part in ("", " low", " high", " n"))
    counts = ("drawn", "played", "left in hand", "played by winner")
    yield [*_GROUP, "component", "key", "card", *counts, *rates, "win rate by chance", "stands out"]
    for group in report.groups:
        for card in group.cards:
            yield [
                *_of(group), card.component, card.key, card.name, card.drawn, card.played, card.left_in_hand,
                card.played_by_winner, *_parts(card.play_rate), *_parts(card.left_rate), *_parts(card.win_rate),
                card.expected_win_rate, card.stands_out,
            ]  # fmt: skip


def _games(report: Report) -> Iterator[_Row]:
    yield [*_GROUP, "measure", "seat", "value", "low", "high", "n"]
    for group in report.groups:
        lengths = (("minutes", group.minutes), ("moves", group.moves), ("turns", group.turns))
        for measure, figure in (*lengths, ("with a winner", group.with_a_winner)):
            yield [*_of(group), measure, None, *_parts(figure)]
        for seat in group.seats:
            for measure, figure in (
                ("win rate", seat.win_rate),
                ("score", seat.score),
                ("turn seconds", seat.turn_seconds),
            ):
                yield [*_of(group), measure, seat.seat, *_parts(figure)]
        yield from (
            [*_of(group), each.question, None, *_parts(each.figure)] for each in group.survey if each.kind != "text"
        )


def _notes(report: Report) -> Iterator[_Row]:
    yield ["revision", "time", "writer", "seat", "about", "text", "blind"]
    for note in report.notes:
        time = datetime.fromtimestamp(note.at, UTC).isoformat(timespec="seconds")
        about = f"The rules: {note.passage}" if note.passage else note.card
        yield [note.revision, time, note.writer, note.seat or None, about, note.text, _BLIND[note.is_blind]]
    for group in report.groups:
        for each in group.survey:
            for writer, text in each.answers:
                yield [group.revision, None, writer, None, each.question, text, _BLIND[group.players == "blind"]]


SHEETS: dict[Sheet, Callable[[Report], Iterator[_Row]]] = {"cards": _cards, "games": _games, "notes": _notes}


def _of(group: GameGroup) -> _Row:
    return [group.revision, group.name, group.players, group.games]


def _parts(figure: Estimate) -> _Row:
    return [figure.value, figure.low, figure.high, figure.n]


def _cell(value: str | float | None) -> str | float | None:
    return as_text_cell(value) if isinstance(value, str) else round(value, 4) if isinstance(value, float) else value
