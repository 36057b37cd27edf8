"""Finds the secrets that a game's own layout and setup reveal, however well the table hides cards."""

from collections.abc import Iterator
from random import Random

from tuckbox.faces.cards.backs import on_the_back
from tuckbox.game.content.definition import BACK_FIELD, LoadedGame, PieceSet
from tuckbox.game.content.filled_regions import fields_read
from tuckbox.game.content.laid_out_sets import look_of
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.content.matching import as_laid_out, first_match, layouts_for
from tuckbox.game.loading.folder import SCHEMA_FILE
from tuckbox.game.schema.steps import AnyStep
from tuckbox.game.text.problems import Problem
from tuckbox.playtest.audit.audit_room import SPECTATOR
from tuckbox.playtest.audit.chart import Chart
from tuckbox.playtest.audit.entitlement import Entitlement
from tuckbox.playtest.audit.lookalikes import treatment
from tuckbox.playtest.audit.probing import FACES
from tuckbox.playtest.audit.sequence_leaks import SequenceLeaks
from tuckbox.sight.naming import listed
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.records import Space
from tuckbox.table.model.state import TableState

_DEALS_COMPARED = 4
_LEAST_TO_SHUFFLE = 4
"""With fewer different cards, several shuffles could come out the same by luck."""


def open_hands(game: LoadedGame, chart: Chart) -> Iterator[Problem]:
    for space in chart.spaces:
        powers, owner = chart.powers[space.id], chart.owners[space.id]
        if space.role != "hand" or space.view not in ("public", "owner"):
            continue
        others = [each for viewer, each in powers.items() if viewer not in (owner, SPECTATOR)]
        if any(each.sees in FACES for each in (*others, powers[SPECTATOR])):
            who = "everyone sees" if powers[SPECTATOR].sees in FACES else "other seats see"
            yield _at(game, space, f"is a hand, but {who} its cards. Give it `view: owner`.")
        elif any("take" in each.can or "peek" in each.can for each in others):
            fix = "Leave out its `access`." if space.view == "owner" else "Give it `view: owner`."
            yield _at(game, space, f"is a hand, but other seats can take its cards. {fix}")


def telling_backs(game: LoadedGame) -> Iterator[Problem]:
    for pieces in game.definition.own_sets.values():
        rows = list(pieces.cards.values())
        if all(row.back == rows[0].back for row in rows):
            continue
        if pieces.backs_show_fields:
            fields = [f"`{name}`" for name in dict.fromkeys(_fields_on_backs(game, pieces))]
            told = listed(fields) if fields else "layout"
            cause = f"The backs of `{pieces.name}` give away each one's {told}, face down and on top of a deck."
            yield Problem(game.file, pieces.line, f"{cause} If that should be secret, leave out `ownBacks`.")
        elif pieces.back_art_in_stacks:
            cause = f"Some of `{pieces.name}` have backs of their own, which tell them apart on top of a deck."
            yield Problem(game.file, pieces.line, f"{cause} If that should be secret, leave out `backArtInStacks`.")


def _fields_on_backs(game: LoadedGame, pieces: PieceSet) -> Iterator[str]:
    """Those that regions read, and those that choose between layouts whose backs differ."""
    layouts = layouts_for(game.definition.card_schema, pieces.name, pieces.kind)
    taken = (first_match(layouts, pieces.roles, as_laid_out(pieces, row, 0)) for row in pieces.cards.values())
    backs = dict.fromkeys(tuple(map(look_of, on_the_back(layout))) for layout in taken)
    yield from (name for back in backs for region in back for name in fields_read(region))
    for layout in layouts if len(backs) > 1 else ():
        if layout.types and pieces.roles.type:
            yield pieces.roles.type
        yield from (clause.field for clause in layout.match)
    if any(pieces.own_backs):
        yield BACK_FIELD


def telling_values(game: LoadedGame) -> Iterator[Problem]:
    sets = [cards for cards in game.definition.own_sets.values() if cards.kind == "card"]
    for name, rule in value_rules(game.definition.card_schema).items():
        differs = any(len({row.fields.get(name, "") for row in cards.cards.values()}) > 1 for cards in sets)
        if rule.visible_when == "always" and not rule.counter and differs:
            cause = "so everyone reads it on a face-down card, and can tell cards apart by it"
            fix = "If that should be secret, use `countOnly` or `faceUp`."
            yield Problem(SCHEMA_FILE, game.live_lines[name], f"`{name}` is visible `always`, {cause}. {fix}")


def telling_setups(game: LoadedGame, players: int, variant: str | None) -> Iterator[Problem]:
    deals = [set_up(game, players, variant, Random(seed)) for seed in range(_DEALS_COMPARED)]
    yield from _unshuffled(game, deals)
    mixed: set[frozenset[str]] = set()
    steps = SequenceLeaks(game, players, variant).steps_in_play()
    for state in deals:
        for where, line, sets in _unseen_together(game, state):
            # Cards that are dealt from a mixed deck are mixed in each hand too, which is not news.
            names = frozenset(each.name for each in sets)
            if len(sets) > 1 and not any(names <= told for told in mixed):
                mixed.add(names)
                if cause := _what_tells_apart(state, steps, sets):
                    names_listed = listed([f"`{each.name}`" for each in sets])
                    yield Problem(game.file, line or sets[-1].line, f"{where} mixes {names_listed}. {cause}")


def _unshuffled(game: LoadedGame, deals: list[TableState]) -> Iterator[Problem]:
    first = deals[0]
    for space in first.table_spaces.values():
        if space.role != "draw" or space.arrangement != "stack" or any(p.face_up for p in first.members(space.id)):
            continue
        orders = {tuple(card.card for card in state.members(space.id)) for state in deals}
        if len(orders) == 1 and len(set(orders.pop())) >= _LEAST_TO_SHUFFLE:
            fix = f"Add `- shuffle: {{space: {space.name}}}` to the setup."
            yield _at(game, space, f"starts every game in the same order, so players can learn it. {fix}")


def _unseen_together(game: LoadedGame, state: TableState) -> Iterator[tuple[str, int | None, list[PieceSet]]]:
    """Each deck, pile, bag and hand, the fullest first, with the sets whose faces the public does not see there."""
    public, sets = Entitlement(state).faces(0), state.definition.sets
    places = sorted({piece.place for piece in state.pieces.values()}, key=lambda place: (-state.count(place), place))
    for place in places:
        space, holder = state.spaces.get(place), state.pieces.get(place)
        if space and (space.arrangement in ("stack", "bag") or space.role in ("hand", "draw")):
            where, line = f"`{space.name}`", game.space_lines.get(space.name)
        elif holder and holder.kind in ("pile", "bag"):
            where, line = (f"`{holder.component}`", sets[holder.component].line) if holder.component else ("A pile", 0)
        else:
            continue
        hidden = state.veil(place) is not None
        there = {p.component for p in state.members(place) if p.id not in public and (hidden or not p.face_up)}
        yield where, line, [each for name, each in sets.items() if name in there and each.two_sided]


def _what_tells_apart(state: TableState, steps: list[AnyStep], sets: list[PieceSet]) -> str | None:
    if len({state.lookalikes.first(each.name) for each in sets}) > 1:
        fix = "If that should be secret, give them the same `back` and `size`."
        return f"Their backs differ, so everyone can tell them apart face down. {fix}"
    first, *others = (treatment(state, steps, each) for each in sets)
    if any(other != first for other in others):
        return "Their backs look alike, but a step, trigger or landing rule treats them differently, even face down."
    return None


def _at(game: LoadedGame, space: Space, predicate: str) -> Problem:
    return Problem(game.file, game.space_lines.get(space.name), f"`{space.name}` {predicate}")
