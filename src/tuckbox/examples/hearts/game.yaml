format: 1
name: Hearts
players: {min: 4, max: 4}
table: {size: [620, 620]}

components:
  cards: {kind: card, size: poker, sheet: data/cards.csv, back: art/back.svg}

# Lengths are millimetres from the centre of the table. A per-seat space is placed here for
# the first seat, at the bottom, and is turned about the centre for each of the others.
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  trick:
    scope: perSeat
    at: [0, 88]
    size: [72, 98]
    role: play
    arrangement: stack
    faceOnEnter: up
  won:
    label: Tricks won
    scope: perSeat
    at: [130, 215]
    size: [72, 98]
    arrangement: stack
    faceOnEnter: down
  deck: {at: [-245, -240], size: [72, 98], role: draw, arrangement: stack}

setup:
  - place: {component: cards, in: deck}
  - shuffle: {space: deck}
  - deal: {from: deck, to: hand, count: 13}
