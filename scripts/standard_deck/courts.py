"""The upper halves of the king, queen and jack."""

from scripts.standard_deck.shapes import (
    BLACK,
    GOLD,
    PAPER,
    RED,
    SILVER,
    TEAL,
    WINE,
    disc,
    fill,
    mirrored,
    moved,
    outlined,
    pen,
)
from scripts.standard_deck.suits import Suit


def robe(suit: Suit) -> str:
    shoulders = "M-190 0C-184-70-130-104-44-118H44C130-104 184-70 190 0Z"
    trim = mirrored(
        pen("M150-66Q128-40 126-4M170-36Q160-22 159-4", GOLD, 5),
        outlined(fill("M62-115L98-106L72 0H38Z", GOLD)),
        *(fill(disc(x, y, 5), suit.lining) for x, y in ((76, -94), (70, -70), (64, -46), (59, -22))),
    )
    chest = outlined(fill("M-64-115H64L40 0H-40Z", suit.lining))
    return outlined(fill(shoulders, suit.robe)) + chest + trim


def face(suit: Suit) -> str:
    head = outlined(
        fill("M-20-140H20V-112Q0-92-20-112Z", suit.skin), fill("M-46-232H46V-182C46-112-46-112-46-182Z", suit.skin)
    )
    eye = pen("M10-203Q21-210 33-203", BLACK, 3.5) + fill(disc(21, -190, 5), BLACK)
    cheek = f'<path d="{disc(29, -169, 9)}" fill="{RED}" opacity=".2"/>'
    return head + mirrored(eye, cheek) + pen("M1-190L7-168H-2", BLACK, 3)


def king(suit: Suit) -> str:
    hair = mirrored(outlined(fill("M40-230H56C64-200 60-178 72-156C80-134 56-120 40-136Z", SILVER)))
    ermine = outlined(fill("M-48-128L-112-108Q-84-52 0-52Q84-52 112-108L48-128Z", PAPER))
    tails = mirrored(fill("M80-108l5 14l-5 5l-5-5ZM48-92l5 14l-5 5l-5-5Z", BLACK))
    beard = outlined(
        fill("M-46-178Q-36-152 0-156Q36-152 46-178C54-130 26-96 0-76C-26-96-54-130-46-178Z", SILVER),
        mirrored(fill("M0-160C14-168 22-152 38-154C30-138 10-142 0-151Z", PAPER)),
    )
    crown = outlined(
        fill("M-50-240C-56-300 56-300 50-240Z", suit.robe),
        fill("M-52-236L-70-290L-30-260L0-298L30-260L70-290L52-236Z", GOLD),
        fill("M-56-240H56V-218H-56Z", GOLD),
        fill(disc(-70, -293, 8) + disc(0, -301, 9) + disc(70, -293, 8), PAPER),
    )
    jewels = fill("".join(disc(x, -229, 5.5) for x in (-36, -12, 12, 36)), suit.robe)
    sword = outlined(
        fill("M150-304L165-276V-122H135V-276Z", SILVER),
        pen("M150-272V-126", BLACK, 2),
        fill("M142-112H158V-46H142Z", suit.lining),
        fill("M112-128Q150-118 188-128V-112Q150-102 112-112Z" + disc(150, -42, 12), GOLD),
    )
    lines = pen("M-7-138H7M0-124V-94M-17-128Q-17-114-11-104M17-128Q17-114 11-104", BLACK, 2.5)
    return robe(suit) + ermine + tails + hair + face(suit) + beard + lines + crown + jewels + sword + hand(suit)


def queen(suit: Suit) -> str:
    ruff = outlined(fill("M0-70L-96-112Q-126-150-116-196L0-150L116-196Q126-150 96-112Z", PAPER))
    pleats = mirrored(pen("M50-120L116-170M50-110L109-138", suit.robe, 3))
    hair = outlined(
        fill("M0-256C-84-256-60-186-76-146C-88-110-52-92-26-112H26C52-92 88-110 76-146C60-186 84-256 0-256Z", suit.hair)
    )
    throat = outlined(fill("M-20-124L-46-108Q-30-68 0-62Q30-68 46-108L20-124Z", suit.skin))
    pearls = outlined(fill("".join(disc(x, -90 - x * x // 48, 6) for x in (-28, -15, 0, 15, 28)), PAPER))
    fringe = mirrored(outlined(fill("M0-238Q10-212 48-200Q58-232 34-246H0Z", suit.hair), fill(disc(49, -162, 6), GOLD)))
    lips = fill("M-13-151Q-6-159 0-155Q6-159 13-151Q0-138-13-151Z", WINE) + mirrored(pen("M24-193L33-196", BLACK, 2.5))
    tiara = outlined(
        fill("M-46-236L-60-276Q-40-256-30-288Q-14-262 0-298Q14-262 30-288Q40-256 60-276L46-236Q0-248-46-236Z", GOLD),
        fill("".join(disc(x, y, 7) for x, y in ((-60, -279), (-30, -291), (0, -302), (30, -291), (60, -279))), PAPER),
    )
    petals = (
        moved(f"rotate({turn})", fill("M0 0C-30-24-14-44 0-46C14-44 30-24 0 0Z", suit.robe))
        for turn in range(0, 360, 60)
    )
    flower = pen("M158-230Q146-140 150-52", TEAL, 7) + outlined(
        fill("M151-140Q156-180 194-182Q190-146 151-140Z", TEAL),
        moved("translate(158 -244)", *petals, fill(disc(0, 0, 13), GOLD)),
    )
    head = hair + throat + face(suit) + pearls + fringe + lips + tiara + fill(disc(0, -258, 7), suit.robe)
    return robe(suit) + ruff + pleats + head + flower + hand(suit)


def jack(suit: Suit) -> str:
    hair = outlined(fill("M-52-232H52Q68-190 64-156Q52-142 36-152H-36Q-52-142-64-156Q-68-190-52-232Z", suit.hair))
    collar = mirrored(outlined(fill("M0-100L24-130L66-114L40-74Z", PAPER)))
    lacing = pen("M-14-80L14-68L-14-56M14-80L-14-68L14-56", GOLD, 3.5)
    feather = outlined(fill("M-26-250C-40-296-76-312-118-300C-100-288-98-252-26-250Z", PAPER))
    cap = outlined(
        fill("M-52-232C-84-262-30-290 24-286C84-282 96-248 52-228Z", suit.robe),
        feather + pen("M-32-254Q-60-286-98-294", BLACK, 2),
        fill("M-55-240Q0-250 55-234V-214Q0-230-55-220Z", suit.lining),
        fill(disc(-30, -238, 12), GOLD),
    )
    banner = outlined(
        fill("M145-272H155V-30H145Z", GOLD),
        fill("M155-258H208L190-226L208-194H155Z", suit.lining),
        fill("M150-310L163-280L150-264L137-280Z", SILVER),
    )
    smile = pen("M-12-152Q0-143 12-152", BLACK, 3)
    return robe(suit) + hair + face(suit) + collar + lacing + smile + cap + banner + hand(suit)


def hand(suit: Suit) -> str:
    fist = fill("M142-100H158Q170-100 170-88V-74Q170-62 158-62H142Q130-62 130-74V-88Q130-100 142-100Z", suit.skin)
    return outlined(fist) + pen("M131-87H150M131-75H150", BLACK, 2)
