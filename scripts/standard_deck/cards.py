"""Whole cards: each front, and the back."""

from scripts.standard_deck.courts import jack, king, queen
from scripts.standard_deck.shapes import (
    BLACK,
    GOLD,
    PAPER,
    WINE,
    card,
    disc,
    fill,
    mirrored,
    moved,
    outlined,
    pen,
    pip,
)
from scripts.standard_deck.suits import PIPS, RANKS, SUITS, Suit


def front(rank: str, suit: Suit) -> str:
    index = moved("translate(-196 -276)", pen(RANKS[rank].strokes, suit.ink, 16)) + pip(-196, -170, 0.72, suit.ink)
    if rank == "A":
        return card(suit.pip, index, over=ace_of_spades() if suit.name == "spades" else pip(0, 0, 2.3, suit.ink))
    if rank in PIPS:
        scale = 0.92 if rank in ("9", "10") else 1.04
        twice, once = ("".join(pip(x, y, scale, suit.ink) for x, y in places) for places in PIPS[rank])
        return card(suit.pip, index + twice, over=once)
    # The frame steps in at two corners, to leave the indices clear.
    frame = "M-122-320H204Q220-320 220-304V96Q220 112 204 112H154Q138 112 138 128V304Q138 320 122 320H-204"
    frame += "Q-220 320-220 304V-96Q-220-112-204-112H-154Q-138-112-138-128V-304Q-138-320-122-320Z"
    figure = {"J": jack, "Q": queen, "K": king}[rank](suit)
    clasp = outlined(pen("M-188 0H188", GOLD, 14), fill(disc(0, 0, 46), GOLD), fill(disc(0, 0, 36), PAPER))
    panel = fill(frame, suit.backdrop) + pen(frame, suit.robe, 4)
    return card(suit.pip, index + figure, under=panel, over=clasp + pip(0, 0, 0.48, suit.ink))


def ace_of_spades() -> str:
    rays = "".join(
        moved(f"rotate({turn})", pen(f"M0-176V-{188 if turn % 15 else 204}", GOLD, 4)) for turn in range(0, 360, 5)
    )
    inlay = mirrored(pen("M0-132C30-84 112-46 112 20C112 72 46 84 20 40", GOLD, 3))
    scroll = mirrored(
        pen("M0 30C4-24 66-24 66 18C66 46 30 46 30 22C30 8 48 8 48 20M0 0Q6-36 28-42", GOLD, 4),
        fill(disc(30, -42, 5), GOLD),
    )
    bud = fill("M0-92Q18-58 0-26Q-18-58 0-92Z", GOLD) + pen("M0-26V104", GOLD, 4) + fill(disc(0, 110, 7), GOLD)
    return rays + pen(disc(0, 0, 166), GOLD, 4) + pip(0, -12, 2.65, BLACK) + inlay + scroll + bud


def back() -> str:
    panel = "M-204-328H204Q228-328 228-304V304Q228 328 204 328H-204Q-228 328-228 304V-304Q-228-328-204-328Z"
    stars = "".join(
        f"M{x} {y - 25}q4 21 25 25q-21 4-25 25q-4-21-25-25q21-4 25-25Z"
        for y in range(-275, 0, 50)
        for x in range(-175, 200, 50)
    )
    dots = "".join(disc(x, y, 4) for y in range(-250, 1, 50) for x in range(-150, 200, 50))
    border = pen("M-208-308H208V308H-208Z", GOLD, 4)
    ring = "".join(moved(f"rotate({turn})", pip(0, -76, 0.46, PAPER)) for turn in range(0, 360, 45))
    points = "".join(moved(f"rotate({turn})", fill("M0-42L10-10L0 0L-10-10Z", GOLD)) for turn in range(0, 360, 45))
    medallion = fill(disc(0, 0, 134), WINE) + pen(disc(0, 0, 126), GOLD, 6) + pen(disc(0, 0, 113), GOLD, 2)
    half = fill(stars, "#b5404e") + fill(dots, GOLD)
    return card(SUITS["H"].pip, half, under=fill(panel, WINE) + border, over=medallion + ring + points)
