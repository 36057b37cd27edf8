"""Runs `tuckbox report`, which prints a game's playtest report."""

import sys
from collections.abc import Iterator
from contextlib import closing

import msgspec

from tuckbox.cli.revisions import history_named
from tuckbox.cli.terminal import columns, plainly, say, showing_progress
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.playtest.report.csv_sheets import Sheet, report_sheet
from tuckbox.playtest.report.estimates import Estimate
from tuckbox.playtest.report.figures import GameGroup, Report, report_of
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import open_store

_CARDS_SHOWN = 60


def report_game(source: str, store_url: str | None, sheet: Sheet | None, as_json: bool) -> None:
    with plainly(GameError, StoreError), showing_progress("Reading the games"), closing(open_store(store_url)) as store:
        report = report_of(store, history_named(store, source, ReadOptions()).lineage)
    if as_json:
        say(msgspec.json.encode(report).decode())
    elif sheet:
        sys.stdout.buffer.write(report_sheet(report, sheet).encode("utf-8-sig"))
    else:
        for line in _in_words(report):
            say(line)


def _in_words(report: Report) -> Iterator[str]:
    if report.revisions:
        listed = (f"{each.number} ({each.name})" if each.name else str(each.number) for each in report.revisions)
        yield f"Revisions: {', '.join(listed)}."
    if not report.groups:
        yield "No game of this has been played to its end. The host ends one from the game menu."
    else:
        yield "Each figure has its 95% interval and its sample size."
    for group in report.groups:
        yield from _group(group)
    if report.notes:
        yield "\nNotes"
    for note in report.notes:
        about = f" on “{note.passage}” in the rules" if note.passage else f" on {note.card}" if note.card else ""
        yield f"  Revision {note.revision}, {note.writer}{' (blind)' * note.is_blind}{about}: {note.text}"


def _group(group: GameGroup) -> Iterator[str]:
    name = f" ({group.name})" if group.name else ""
    games = f"{group.games} {'game' if group.games == 1 else 'games'}"
    players = "blind testers" if group.players == "blind" else group.players
    yield f"\nRevision {group.revision}{name}: {games} by {players}"
    yield from (f"  {group.caution}",) if group.caution else ()
    lengths = (("Minutes", group.minutes), ("Moves", group.moves), ("Turns", group.turns))
    yield from (f"  {label}: {_number(figure)}" for label, figure in lengths if figure.n)
    if group.with_a_winner.value not in (None, 1):
        yield f"  With a winner: {_share(group.with_a_winner)}"
    yield ""
    seats = [
        [str(each.seat), _share(each.win_rate), _number(each.score), _number(each.turn_seconds)] for each in group.seats
    ]
    yield from columns(["Seat", "Wins", "Score", "Seconds a turn"], seats)
    cards = [
        [card.name[:30], *map(str, (card.drawn, card.played, card.left_in_hand, card.played_by_winner)),
         _share(card.win_rate), card.stands_out]
        for card in group.cards[:_CARDS_SHOWN]
    ]  # fmt: skip
    if cards:
        yield ""
        yield from columns(["Card", "Drawn", "Played", "Left", "By winner", "Its players won", ""], cards)
    if group.cards[_CARDS_SHOWN:]:
        yield f"  `--csv cards` lists all {len(group.cards):,}."
    for each in group.survey:
        figure = {"scale": _number(each.figure), "yesNo": f"yes {_share(each.figure)}", "text": ""}[each.kind]
        yield f"\n  {each.question} {figure}"
        yield from (f"    {writer}: {text}" for writer, text in each.answers)


def _share(figure: Estimate) -> str:
    return _figure(figure, ".0%")


def _number(figure: Estimate) -> str:
    return _figure(figure, ",.1f")


def _figure(figure: Estimate, shape: str) -> str:
    if figure.value is None:
        return "-"
    interval = "" if figure.low is None else f"{figure.low:{shape}} to {figure.high:{shape}}, "
    return f"{figure.value:{shape}} ({interval}n={figure.n})"
