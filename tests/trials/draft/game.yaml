format: 1
name: Three Summers
players: {min: 3, max: 6}
table: {size: [1300, 1300]}
components:
  plants: {kind: card, sheet: data/plants.csv}
  summer: {kind: counter, label: Summer}
spaces:
  packets: {at: [0, -120], layout: {columns: 3}, arrangement: stack, visible: false}
  deck: {at: [0, 0], role: draw, arrangement: stack, order: prepend}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  chosen:
    scope: perSeat
    at: [0, 380]
    arrangement: slot
    capacity: 1
    faceOnEnter: down
    triggers: [{event: pieceAdded, run: reveal}]
  garden: {scope: perSeat, at: [0, 520], size: [420, 110], role: play, arrangement: row}
setup:
  - place: {component: plants, where: {field: Players, op: atMost, value: players}, pilesBy: Summer, in: packets}
  - shuffle: {space: packets}
  - move: {from: packets, to: deck}
  - place: {component: summer, at: [120, 0]}
  - run: newSummer
sequences:
  newSummer:
    - adjust: {component: summer, by: 1}
    - deal: {from: deck, count: 3}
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
