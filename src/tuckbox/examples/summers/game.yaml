format: 1
name: Three Summers
players: {min: 2, max: 6}
table: {size: [760, 420], felt: "#4a6b3f", seating: upright}

components:
  # Each summer has its own back. The audit points that out, and here it is meant.
  first: {kind: card, sheet: data/plants.csv, back: art/back-1.svg, where: {field: Summer, op: equals, value: 1}}
  second: {kind: card, sheet: data/plants.csv, back: art/back-2.svg, where: {field: Summer, op: equals, value: 2}}
  third: {kind: card, sheet: data/plants.csv, back: art/back-3.svg, where: {field: Summer, op: equals, value: 3}}
  summer: {kind: counter, color: "#b9801a"}
  harvest: {kind: scorepad, rows: [Points, Bonuses]}

spaces:
  packets: {at: [-220, 0], layout: {columns: 3}, arrangement: stack, visible: false}
  deck: {at: [-70, 0], role: draw, arrangement: stack, order: prepend}

  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  chosen:
    scope: perSeat
    at: [-150, 130]
    arrangement: slot
    capacity: 1
    faceOnEnter: down
    triggers: [{event: pieceAdded, run: reveal}]
  garden: {scope: perSeat, at: [40, 130], size: [290, 100], role: play, arrangement: row, showTotal: Points}

setup:
  - place: {component: first, pick: &hands {measure: players, times: 5}, in: packets1}
  - place: {component: second, pick: *hands, in: packets2}
  - place: {component: third, pick: *hands, in: packets3}
  - shuffle: {space: packets}
  - move: {from: packets, to: deck}
  - place: {component: summer, at: [-150, 0], locked: true}
  - place: {component: harvest, at: [80, 0], locked: true}
  - run: newSummer

sequences:
  newSummer:
    - adjust: {component: summer, by: 1}
    - deal: {from: deck, count: 5}
  reveal:
    - stopIf: {space: chosen, atMost: {measure: players, plus: -1}}
    - move: {from: chosen, to: garden, faceUp: true}
    - run: {sequence: passOn, if: {space: hand}}
    - stopIf: {space: hand}
    - run: {sequence: newSummer, if: {space: deck}}
  passOn:
    - pass: {space: hand, direction: right, if: {component: summer, measure: total, equals: 2}}
    - stopIf: {component: summer, measure: total, equals: 2}
    - pass: {space: hand, direction: left}
