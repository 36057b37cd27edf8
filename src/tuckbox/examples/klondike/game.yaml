format: 1
name: Klondike
players: {min: 1, max: 1}
table: {size: [750, 610]}

components:
  cards: {kind: card, size: poker, sheet: data/cards.csv, back: art/back.svg}

# The stock and the foundations lie beside the columns, not above them, so that the table suits a wide screen.
spaces:
  stock:
    at: [-324, -241]
    role: draw
    arrangement: stack
    accepts: &cards {kinds: [card]}
  waste:
    at: [-324, -136]
    role: discard
    arrangement: stack
    faceOnEnter: up
    accepts: *cards
  foundation:                 # foundation1 to foundation4
    at: [324, -83.5]
    layout: {rows: 4, gap: 10}
    role: play
    arrangement: stack
    faceOnEnter: up
    accepts: *cards
  column:                     # column1 to column7
    at: [0, 0]
    size: [70, 577]           # the longest column is 6 hidden cards under a run of 13
    layout: {columns: 7, gap: 7}
    arrangement: column
    align: start
    gap: -62                  # leaves each card's rank and suit showing
    carryOnTop: true
    flipNewTop: true
    faceOnEnter: keep
    accepts: *cards

setup:
  - place: {component: cards, in: stock}
  - shuffle: {space: stock}
  - deal: {from: stock, to: column1, faceUp: true}
  - deal: {from: stock, to: column2, count: 1, faceUp: false}
  - deal: {from: stock, to: column2, faceUp: true}
  - deal: {from: stock, to: column3, count: 2, faceUp: false}
  - deal: {from: stock, to: column3, faceUp: true}
  - deal: {from: stock, to: column4, count: 3, faceUp: false}
  - deal: {from: stock, to: column4, faceUp: true}
  - deal: {from: stock, to: column5, count: 4, faceUp: false}
  - deal: {from: stock, to: column5, faceUp: true}
  - deal: {from: stock, to: column6, count: 5, faceUp: false}
  - deal: {from: stock, to: column6, faceUp: true}
  - deal: {from: stock, to: column7, count: 6, faceUp: false}
  - deal: {from: stock, to: column7, faceUp: true}
