format: 1
name: Cider Valley
players: {min: 2, max: 4}
table: {size: [900, 640], felt: "#6b5a45", seating: upright}

components:
  worker: {kind: token, shape: meeple, size: 34, color: seat}
  marker: {kind: token, size: 20, color: seat}
  apple: {kind: token, size: 24, color: "#e2604d", art: art/apple.svg}
  jug: {kind: token, size: 24, color: "#f0c04e", art: art/jug.svg}
  barrel: {kind: token, size: 28, color: "#c49a6c", art: art/barrel.svg}
  apples: {kind: bowl, of: apple}
  jugs: {kind: bowl, of: jug}
  barrels: {kind: bowl, of: barrel}
  coins: {kind: counter, start: 2, min: 0, color: "#a8752b"}
  year: {kind: counter, start: 1, min: 1, max: 6, color: "#4a3626"}
  endYear: {kind: button, label: End the year, size: [70, 30], triggers: [{event: buttonPressed, run: endYear}]}

spaces:
  renown:
    at: [0, 0]
    size: [600, 420]
    grid: {type: track, columns: 20, rows: 14, cell: 30, loop: true, art: art/board.svg}
    spaces:
      orchard: &place {at: [-170, -42], size: [146, 56], arrangement: row, capacity: 3, visible: false}
      press: {<<: *place, at: [0, -42], capacity: 2}
      market: {<<: *place, at: [170, -42], capacity: 2}
      cooper: {<<: *place, at: [-170, 123], capacity: 1}
      cellar: {<<: *place, at: [0, 123], capacity: 1}
      fair: {<<: *place, at: [170, 123], capacity: 2}

  farm: {scope: perSeat, at: [-75, 255], size: [120, 56], arrangement: row}
  barn: {scope: perSeat, at: [65, 255], size: [150, 56], arrangement: row}
  purse: {scope: perSeat, at: [-175, 255], size: [70, 40], arrangement: slot, visible: false}

setup:
  - place: {component: worker, in: farm, count: 3}
  - place: {component: coins, in: purse, locked: true}
  - place: {component: marker, in: renown, perSeat: true}
  - place: {component: apples, at: [350, -170], locked: true}
  - place: {component: jugs, at: [350, -95], locked: true}
  - place: {component: barrels, at: [350, -20], locked: true}
  - place: {component: year, at: [350, 70], locked: true}
  - place: {component: endYear, at: [350, 115], locked: true}
  - passTurn: random

sequences:
  endYear:
    - sendHome: {component: worker}
    - adjust: {component: year, by: 1}
