"""This bot plays hearts. It follows suit and plays low, and it does not pass cards.

python bot.py 20            plays 20 hands against itself, and keeps them for `tuckbox report hearts`
python bot.py LINK 3        takes seat 3 at a running table, and plays whenever it has the turn marker
"""

import random
import sys
import time

import tuckbox

GAME = tuckbox.load("hearts")
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SEATS = [1, 2, 3, 4]


def suit(card: tuckbox.Piece) -> str:
    return str(card.card)[-1]


def rank(card: tuckbox.Piece) -> int:
    return RANKS.index(str(card.card)[:-1])


def take_turn(seat: tuckbox.Seat, number: int) -> tuple[int, int]:
    """Plays a card. After the last of a trick, it returns who won it and its points, and otherwise two zeros."""
    view = seat.view()
    order = [(number + step - 1) % 4 + 1 for step in range(1, 5)]
    trick = {who: card for who in order for card in view.space("trick", seat=who).pieces}
    hand = view.space("hand").pieces
    led = suit(next(iter(trick.values()))) if trick else ""
    following = [card for card in hand if suit(card) == led]
    trick[number] = min(following or hand, key=rank) if following or not led else max(hand, key=rank)
    seat.send(trick[number], "trick")
    if len(trick) < 4:
        seat.pass_turn(number % 4 + 1)
        return 0, 0
    winner = max((who for who in trick if suit(trick[who]) == led), key=lambda who: rank(trick[who]))
    view = seat.view()
    seat.send([view.space("trick", seat=who).pieces[0] for who in SEATS], view.space("won", seat=winner))
    seat.pass_turn(winner)
    return winner, sum(13 if card.card == "QS" else suit(card) == "H" for card in trick.values())


def play_a_hand(seed: int) -> list[int]:
    table = GAME.start(players=4, seed=seed, report=True)
    points, number = [0, 0, 0, 0], seed % 4 + 1
    for _ in range(52):
        winner, taken = take_turn(table.seat(number), number)
        points[winner - 1] += taken
        number = winner or number % 4 + 1
    table.host().end_game(winners=[who for who in SEATS if points[who - 1] == min(points)], scores=points)
    return points


def join(link: str, number: int) -> None:
    with tuckbox.connect(link, seat=number, name="Bot") as seat:
        while (view := seat.view()).space("hand").pieces:
            if view.turn == number:
                take_turn(seat, number)
            time.sleep(0.3)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        join(sys.argv[1], int(sys.argv[2]))
    else:
        # New deals each time, or the report would count the same games twice.
        for _ in range(int(sys.argv[1]) if sys.argv[1:] else 20):
            print(play_a_hand(random.getrandbits(32)))
