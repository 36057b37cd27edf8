format: 1
name: Skirmish
players: {min: 2, max: 2}
table: {size: [1000, 756], felt: "#3b4a45"}

components:
  army: {kind: card, size: poker, sheet: data/army.csv, back: art/back.svg, browsable: true}
  mat:
    kind: tile
    label: Camp
    size: [236, 124]
    color: "#7a5c40"
    spaces:
      front:
        reserve: {at: [0, 8], layout: {columns: 2, gap: 12}, arrangement: slot, capacity: 1, accepts: {kinds: [card]}}
      back:
        stand: {label: Last stand, at: [0, 8], layout: {columns: 3}, arrangement: slot, capacity: 1, faceOnEnter: up}
  supply: {kind: counter, min: 0, max: 9, color: "#a8752b"}
  glory: {kind: counter, min: 0, max: 99}
  round: {kind: counter, min: 0, max: 4, color: "#4a4a52"}
  nextRound: {kind: button, size: [66, 26], triggers: [{event: buttonPressed, run: nextRound}]}

spaces:
  location: {at: [0, 0], size: [96, 70], layout: {columns: 3, gap: 194}, arrangement: slot, faceOnEnter: up, visible: false}
  atlas: {at: [-440, 0], size: [70, 70], arrangement: stack, visible: false}   # Setup sorts the cards out of here.

  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  left: &line {scope: perSeat, at: [-290, 116], size: [280, 144], role: play, arrangement: row, accepts: {kinds: [card]}}
  centre: {<<: *line, at: [0, 116]}
  right: {<<: *line, at: [290, 116]}
  deck: {scope: perSeat, at: [-200, 293], role: draw, arrangement: stack, accepts: {kinds: [card]}}
  discard: {scope: perSeat, at: [-290, 293], role: discard, arrangement: stack, faceOnEnter: up, accepts: {kinds: [card]}}
  camp: {scope: perSeat, at: [0, 293], size: [240, 128], arrangement: slot, capacity: 1, visible: false}
  tally: {scope: perSeat, at: [200, 293], size: [70, 80], arrangement: column, capacity: 2, visible: false}

variants:
  ownDecks:
    name: Own decks
    description: No decks are handed out. Each player builds one from both sides' cards.

setup:
  - place: {component: army, in: atlas}
  - move: {from: atlas, to: {name: deck, owner: 1}, where: {field: side, op: equals, value: Ember}}
  - move: {from: atlas, to: {name: deck, owner: 2}, where: {field: side, op: equals, value: Tide}}
  - shuffle: {space: [deck, atlas]}
  - deal: {from: atlas, to: [location1, location2, location3]}
  - move: {from: atlas, to: box}
  - move: {from: deck, to: box, variant: ownDecks}

  - place: {component: mat, in: camp}
  - place: {component: supply, in: tally, locked: true}
  - place: {component: glory, in: tally, locked: true}
  - place: {component: round, at: [145, 0], locked: true}
  - place: {component: nextRound, at: [-145, 0], locked: true}
  - run: {sequence: nextRound, if: {space: deck}}

sequences:
  nextRound:
    - stopIf: {component: round, measure: total, equals: 4}
    - adjust: {component: round, by: 1}
    - adjust: {component: supply, to: 5}
    - deal: {from: deck, to: hand, count: 2, if: {component: round, measure: total, equals: 1}}
    - deal: {from: deck, to: hand, count: 3, upTo: true}
