"""Traits say what a kind of piece can do. Rules and menus ask them, in Python and the browser, not the kind."""

from dataclasses import dataclass
from typing import NamedTuple

from tuckbox.game.schema.model import ComponentKind
from tuckbox.game.schema.set_parts import Form
from tuckbox.geometry.pose import Size


class UsualLook(NamedTuple):
    form: Form
    size: Size
    color: str | None = None


@dataclass(frozen=True, slots=True)
class Traits:
    look: UsualLook
    flips: bool = False
    piles_with: ComponentKind | None = None
    """The kind that it counts as in a pile."""
    catalogued: bool = False
    """Its pieces can differ, have states that the game names, and be piled up by the setup or a menu."""
    is_panel: bool = False
    """It is flat and printed: it can carry spaces and riders, and face down it keeps a secret."""
    is_cardlike: bool = False
    """Menus offer to give it away, enlarge it and exhaust it."""
    is_thin: bool = False
    is_printed: bool = False
    """It is part of a print-and-play export."""
    has_words: bool = False
    """It is previewed, to be read. The small print on a counter or a die is only its name."""
    has_pages: bool = False
    has_values: bool = False
    """It has the counters and live values of `cardSchema.json`."""
    keeps_score: bool = False
    """It has a field for each of its rows and each seat."""
    fits_in_bag: bool = True
    is_supply: bool = False
    """A bowl can supply it, and a recall gather it."""
    dispenses: bool = False
    """Pieces are drawn out of it. `table/placement/containers.py` says what goes in."""
    has_layers: bool = False
    """It shows what it holds, and gives up the top one."""
    takes_setup: bool = False
    """A setup can place pieces `into` it."""
    # The rest make it remember something, in the fields of `Details` that are named.
    rolls: bool = False
    """It takes one of its states at random: `uses`."""
    is_pressed: bool = False
    """`uses`."""
    counts: bool = False
    """`value`."""
    keeps_time: bool = False
    """`seconds`, `elapsed` and `since`."""
    has_text: bool = False
    """It has one text, and not fields that the game names: `writing`."""
