format: 1
name: The Allotment
players: {min: 1, max: 4}
table: {size: [700, 600], seating: upright}
components:
  seeds: {kind: die}
  weather:
    kind: die
    faces: [{text: Sun, value: 2}, {text: Rain, value: 1}, {text: Rain, value: 1}, "", "", {text: Frost, value: -1}]
  plot:
    kind: sheet
    art: art/plot.svg
    fields:
      - {name: gardener, at: [10, -47], size: [60, 7]}
      - {name: waterings, type: tick, at: [-16, 55], columns: 6}
      - {name: beans, type: number, at: [33, 56], size: [14, 10]}
  harvest: {kind: scorepad, rows: [beans, full rows, weeds]}
  hedge: {kind: tile, size: 10, footprint: [XX, X., X.], color: darkolivegreen}
  sow: {kind: button, label: Sow, triggers: [{event: buttonPressed, run: sow}]}
spaces:
  tray: {at: [-90, -20], size: [120, 50], arrangement: row, showTotal: dice}
  common: {at: [-90, -95], grid: {columns: 9, rows: 5, cell: 10}}
  bench: {scope: perSeat, at: [0, 210], size: [110, 150]}
setup:
  - place: {component: seeds, in: tray, count: 2}
  - place: {component: weather, in: tray}
  - place: {component: plot, in: bench, locked: true}
  - place: {component: harvest, at: [70, 0]}
  - place: {component: hedge, at: [20, -90], count: 4}
  - place: {component: sow, at: [-90, 45]}
sequences:
  sow:
    - roll: {space: tray}
    - passTurn: {}
