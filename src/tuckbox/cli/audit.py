"""Runs `tuckbox audit`, which plays a game at random and says who can learn what."""

import json
import shlex
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields

from tuckbox.cli.terminal import contents, plainly, say
from tuckbox.exchange.importers.opening import open_game
from tuckbox.game.loading.load import ReadOptions
from tuckbox.game.text.problems import GameError
from tuckbox.playtest.audit.chart import ChartEntry
from tuckbox.playtest.audit.leak_search import Leak, LeakSearch
from tuckbox.playtest.audit.run import Audit, Scope, Sight, audit
from tuckbox.sight.naming import listed, one_line

_WIDTH = 100
_WIDEST_TITLE = 36


def audit_game(source: str, reading: ReadOptions, scope: Scope, as_json: bool) -> bool:
    """Whether no leak was found."""
    with plainly(GameError), _progress() as progress:
        game = open_game(source, reading)
        found = audit(game, scope, progress)
    leak = found.trial.leak
    repeat = _command_to_repeat(source, reading, leak) if leak else None
    if as_json:
        say(json.dumps(_report(game.definition.file.name, found, repeat)))
        return not leak
    has_cards = any(each.kind == "card" for each in game.definition.own_sets.values())
    say(contents(game) if has_cards else game.definition.file.name)
    for sight in found.sights:
        _say_sight(sight, found.sights[0])
    if found.sights[0].spaces:
        say("\n  A peek looks at one face-down card, and a search at a whole deck. The log shows both.")
    for warning in found.warnings:
        say()
        _say_wrapped(f"warning: {warning}")
    say()
    _say_play(found.trial)
    say()
    if leak:
        _say_wrapped(f"LEAK: {leak.when}, {leak.viewer} was sent {leak.sent}.")
        say(f"This is a fault in tuckbox, not in your game. To see it again:\n    {repeat}")
    else:
        _say_wrapped(_verdict(found))
    return not leak


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Playing at random", total=1)
        yield lambda share: bar.update(task, completed=share)


def _say_sight(sight: Sight, first: Sight) -> None:
    """After the first, only what a variant changes."""
    entries = sight.spaces if sight is first else [entry for entry in sight.spaces if entry not in first.spaces]
    variant = f" in the variant {sight.variant}" if sight.variant else ""
    say()
    if sight is not first:
        say(f"What differs{variant}:\n" if entries else f"Everyone sees and touches the same{variant}.")
    elif entries:
        say(f"Who sees and touches what, with {_several(sight.players, 'player')}{variant}:\n")
    else:
        say("This game has no spaces. On the open table everyone sees what is face up, and every seat can touch it.")
    if entries:
        _say_table(entries)


def _say_table(entries: Sequence[ChartEntry]) -> None:
    lines = [("Space", "Who", "Sees", "Can")]
    by_rows = {entry.rows: [each.title for each in entries if each.rows == entry.rows] for entry in entries}
    for rows, titles in by_rows.items():
        title = _in_lines(titles)
        cells = [(row.who, row.sees, ", ".join(row.can) or "-") for row in rows]
        for index in range(max(len(title), len(cells))):
            name = title[index] if index < len(title) else ""
            lines.append((name, *(cells[index] if index < len(cells) else ("", "", ""))))
        lines.append(("", "", "", ""))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    rule = tuple("-" * width for width in widths)
    for line in (lines[0], rule, *lines[1:-1]):
        say(f"  {'   '.join(cell.ljust(width) for cell, width in zip(line, widths, strict=True))}".rstrip())


def _in_lines(titles: Sequence[str]) -> list[str]:
    """A line breaks between titles, and within one only if that is too long by itself."""
    lines: list[str] = []
    for title in map(one_line, titles):
        if lines:
            lines[-1] += ","
        if lines and len(lines[-1]) + len(title) < _WIDEST_TITLE:
            lines[-1] += f" {title}"
        else:
            lines += textwrap.wrap(title, _WIDEST_TITLE)
    return lines


def _say_play(trial: LeakSearch) -> None:
    counts = [str(players) for players in sorted({players for players, _ in trial.seatings})]
    variants = list(dict.fromkeys(variant for _, variant in trial.seatings if variant))
    players = f"{listed(counts)} {'player' if counts == ['1'] else 'players'}"
    also = f", covering the {'variant' if len(variants) == 1 else 'variants'} {listed(variants)}" if variants else ""
    _say_wrapped(
        f"Tried {_several(trial.actions, 'random action')} ({trial.refused:,} refused) "
        f"in {_several(trial.games, 'short game')} with {players}{also}."
    )
    if trial.chains:
        _say_wrapped(
            f"A curious player tried {_several(trial.chains, 'chain')} of copies, bags, flips and undos. "
            f"A seat came to see a hidden face {_several(trial.learned, 'time')}, and each was checked."
        )
    changes = trial.changes
    changed = [
        (changes.cards, "card", "swapped for another"),
        (changes.shuffled, "card", "shuffled to another place"),
        (changes.hands, "hand", "held in another order"),
        (changes.notes, "private note", "written in other words"),
        (changes.values, "hidden value", "changed by another amount"),
        (changes.decks, "deck", "built of other cards"),
    ]
    if any(count for count, _, _ in changed):
        say("Replayed them for each seat, the host and a spectator, changing what that viewer may not know:")
    for count, noun, how in changed:
        if count:
            say(f"  {_several(count, noun)} {how}")


def _verdict(found: Audit) -> str:
    warnings = f" The design has {_several(len(found.warnings), 'warning')}, above." if found.warnings else ""
    if found.trial.changes.cards:
        return f"No leak found: every viewer was sent exactly the same bytes, whatever the hidden cards were.{warnings}"
    return (
        "No leak found, but nothing is proved about hidden cards: there were never two different ones of a set "
        f"that a viewer had not seen, so none could be swapped.{warnings}"
    )


def _command_to_repeat(source: str, reading: ReadOptions, leak: Leak) -> str:
    flags = {field.name: getattr(reading, field.name) for field in fields(reading) if field.name != "style"}
    flags |= {"players": leak.players, "variant": leak.variant, "seed": leak.seed, "actions": 1}
    given = ((f"--{name.replace('_', '-')}", str(value)) for name, value in flags.items() if value is not None)
    return shlex.join(["tuckbox", "audit", source, *(word for flag in given for word in flag)])


def _report(name: str, found: Audit, repeat: str | None) -> dict[str, object]:
    trial = found.trial
    return {
        "ok": not trial.leak,
        "name": name,
        "proved": not trial.leak and trial.changes.cards > 0,
        "leak": trial.leak and {**asdict(trial.leak), "repeat": repeat},
        "warnings": [warning.as_json() for warning in found.warnings],
        "sight": [asdict(sight) for sight in found.sights],
        "played": [{"players": players, "variant": variant} for players, variant in trial.seatings],
        "games": trial.games,
        "actions": trial.actions,
        "refused": trial.refused,
        "chains": trial.chains,
        "learned": trial.learned,
        "twins": trial.twins,
        "changed": asdict(trial.changes),
    }


def _several(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _say_wrapped(text: str) -> None:
    say(textwrap.fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False))
