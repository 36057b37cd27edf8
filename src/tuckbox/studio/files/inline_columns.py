"""Renames, removes and moves a key in each of a set's `cards` in `game.yaml`."""

from collections.abc import Iterator, Sequence

from ruamel.yaml.nodes import MappingNode, SequenceNode

from tuckbox.studio.files.inline_text import REST_OF_LINE, end_of, past, scalar
from tuckbox.studio.files.row_edits import RowEdits
from tuckbox.studio.files.text_file import Splice


def key_splices(text: str, cards: SequenceNode, edits: RowEdits) -> Iterator[Splice]:
    for card in cards.value:
        yield from _in_a_card(text, card, edits)


def keys_to_fill_in(cards: SequenceNode, order: Sequence[str]) -> list[str]:
    """Columns come in the order in which their keys are first met. For `order`, the first card needs these."""
    keys = [{key.value for key, _ in card.value} for card in cards.value]
    met = list(dict.fromkeys(column for own in keys for column in order if column in own))
    wanted = [column for column in order if column in met]
    filled = next(n for n in range(len(wanted) + 1) if list(dict.fromkeys([*wanted[:n], *met])) == wanted)
    return [column for column in wanted[:filled] if column not in keys[0]]


def _in_a_card(text: str, card: MappingNode, edits: RowEdits) -> Iterator[Splice]:
    keys = [key for key, _ in card.value]
    ends = [end_of(text, key, value) for key, value in card.value]
    # On a line of its own, a key takes its comment along.
    ends = ends if card.flow_style else [past(REST_OF_LINE, text, end) for end in ends]
    starts = [key.start_mark.index for key in keys]
    kept = [at for at, key in enumerate(keys) if key.value not in edits.removed]
    ranks = {column: rank for rank, column in enumerate(edits.column_order)}
    for place, at in zip(kept, sorted(kept, key=lambda at: ranks.get(keys[at].value, -1)), strict=True):
        key = keys[at]
        name = scalar(edits.renamed[key.value]) if key.value in edits.renamed else text[starts[at] : key.end_mark.index]
        yield starts[place], ends[place], name + text[key.end_mark.index : ends[at]]
    for at in (at for at in range(len(keys)) if kept and at not in kept):
        yield (starts[at], starts[at + 1], "") if at < kept[0] else (ends[at - 1], ends[at], "")
