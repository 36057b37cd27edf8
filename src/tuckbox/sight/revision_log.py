"""Words the log's lines about a change to the game. Each viewer is told only about the cards that they see."""

from collections.abc import Sequence

from tuckbox.faces.cards.printed_fields import printed_fields
from tuckbox.faces.lookalikes import lookalikes_in
from tuckbox.game.content.definition import Definition, PieceSet
from tuckbox.game.content.live_values import value_rules
from tuckbox.game.revisions.changes import CardChange
from tuckbox.sight.audience import PUBLIC
from tuckbox.sight.log import LogEntry
from tuckbox.sight.pictures import Pictures
from tuckbox.table.model.state import TableState

_MOST_NAMED = 5
_OPENNESS = ("faceUp", "countOnly", "always")


def amendments_seen(
    state: TableState, pictures: Pictures, new: Definition, changes: Sequence[CardChange]
) -> list[LogEntry]:
    """`state` and `pictures` are as before the change."""
    old, words = state.definition, dict[tuple[str, str], str]()
    for change in changes:
        if change.before:
            printed = printed_fields(old, old.sets[change.component], change.before)
            printed &= printed_fields(new, new.sets[change.component], change.row)
            words[change.component, change.before.key] = change.in_words(printed)
    changed = [piece for piece in state.pieces.values() if words.get((piece.component, piece.card))]

    def sentence(audience: int) -> str:
        views = ((piece, pictures.view_of(piece.id, audience)) for piece in changed)
        seen = sorted({words[piece.component, piece.card] for piece, view in views if view and view.card is not None})
        more = [f"And {len(seen) - _MOST_NAMED} more that you can see"] * (len(seen) > _MOST_NAMED)
        return " ".join(f"{each}." for each in ("The game was updated", *seen[:_MOST_NAMED], *more))

    public = sentence(PUBLIC)
    own = {seat: text for seat in range(1, state.settings.seats + 1) if (text := sentence(seat)) != public}
    told = [LogEntry(public, own, notable=True)]
    if _shows_more(state, new):
        told.append(LogEntry("The update lets players see more of the game's cards than before.", notable=True))
    return told


def _shows_more(state: TableState, new: Definition) -> bool:
    for name, rule in value_rules(new.card_schema).items():
        before = state.values[name].visible_when if name in state.values else "faceUp"
        if _OPENNESS.index(rule.visible_when) > _OPENNESS.index(before):
            return True
    if any(len({lookalikes_in(new).first(each.name) for each in group}) > 1 for group in state.lookalikes.groups):
        return True
    return any(_set_shows_more(was, new.sets[name]) for name, was in state.definition.sets.items())


def _set_shows_more(was: PieceSet, now: PieceSet) -> bool:
    uncovers_backs = now.own_backs and now.back_art_in_stacks > was.back_art_in_stacks
    has_more_backs = set(now.own_backs) - set(was.own_backs) or now.backs_show_fields > was.backs_show_fields
    tells_more = now.backs_show_fields and _backs_among(now, was) > _backs_among(was, now)
    return bool(now.browsable > was.browsable or uncovers_backs or has_more_backs or tells_more)


def _backs_among(pieces: PieceSet, other: PieceSet) -> int:
    """How many different backs the rows that both have show."""
    return len({row.back for key, row in pieces.cards.items() if key in other.cards})
