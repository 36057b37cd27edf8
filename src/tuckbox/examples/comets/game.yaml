format: 1
name: Comet Watch
players: {min: 1, max: 6}
table: {size: [520, 420], felt: "#3a3a52", seating: upright}

components:
  die: {kind: die, size: 24}
  chart:
    kind: sheet
    size: [160, 150]
    art: art/chart.svg
    fields:
      - {name: astronomer, at: [45, -64], size: [54, 8]}
      - &comet {name: red comet, type: number, at: [-10, -44], size: [14, 13], columns: 6, gap: 6}
      - {<<: *comet, name: gold comet, at: [-10, -24]}
      - {<<: *comet, name: blue comet, at: [-10, -4]}
      - &stars {name: ones, type: tick, at: [-57.5, 36], rows: 3, gap: 2}
      - {<<: *stars, name: twos, at: [-34.5, 36]}
      - {<<: *stars, name: threes, at: [-11.5, 36]}
      - {<<: *stars, name: fours, at: [11.5, 36]}
      - {<<: *stars, name: fives, at: [34.5, 36]}
      - {<<: *stars, name: sixes, at: [57.5, 36]}
      - {name: clouds, type: tick, at: [2, 64.5], size: [9, 9], columns: 3, gap: 3}
  scores: {kind: scorepad, rows: [Comets, Constellations, Clouds]}
  roll: {kind: button, size: [66, 26], triggers: [{event: buttonPressed, run: roll}]}

spaces:
  sky: {at: [-80, -65], size: [110, 44], arrangement: row}
  desk: {scope: perSeat, at: [0, 90], size: [164, 154], arrangement: slot, capacity: 1, visible: false}

setup:
  - place: {component: die, in: sky, count: 3}
  - place: {component: roll, at: [-80, -20], locked: true}
  - place: {component: scores, at: [65, -45], locked: true}
  - place: {component: chart, in: desk, locked: true}
  - run: roll

sequences:
  roll:
    - roll: {space: sky}
