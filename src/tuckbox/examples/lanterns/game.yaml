format: 1
name: Lanterns
players: {min: 2, max: 4}
table: {size: [820, 820], felt: "#26345c"}

components:
  lanterns: {kind: card, size: poker, sheet: data/lanterns.csv, back: art/back.svg}
  matches: {kind: counter, start: 6, min: 0, max: 6, color: "#b8641a"}
  gusts: {kind: counter, min: 0, max: 3}
  notepad: {kind: sheet, size: [170, 84], fields: [My lanterns]}

spaces:
  hand:
    scope: perSeat
    role: hand
    view: othersOnly          # Everyone sees these cards but their owner.
    arrangement: row
    capacity: 4
    triggers: [{event: pieceRemoved, run: drawAnother}]
  desk:
    scope: perSeat
    at: [0, 354]
    size: [180, 94]
    view: owner               # So is what is written on a sheet that lies here.
    accepts: {kinds: [sheet]}

  stream:
    at: [45, 0]
    size: [410, 95]
    layout: {rows: 3, gap: 22}
    role: play
    arrangement: row
    align: start
    capacity: 6
    faceOnEnter: up
    color: "#6db8ff"
    accepts: {kinds: [card]}
  deck: {at: [-220, -117], role: draw, arrangement: stack, peek: false, search: false, accepts: {kinds: [card]}}
  shore: {at: [-220, 117], role: discard, arrangement: stack, faceOnEnter: up, accepts: {kinds: [card]}}

setup:
  - place: {component: lanterns, in: deck}
  - shuffle: {space: deck}
  - deal: {from: deck, to: hand, count: 4, players: [2, 3]}
  - deal: {from: deck, to: hand, count: 3, players: [4]}
  - place: {component: notepad, in: desk, locked: true}
  - place: {component: matches, at: [-220, -21], locked: true}
  - place: {component: gusts, at: [-220, 21], locked: true}

sequences:
  drawAnother:
    - deal: {from: deck, to: here}
