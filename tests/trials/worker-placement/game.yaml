format: 1
name: Cider Valley
players: {min: 2, max: 5}
table: {size: [1100, 760], felt: "#4a3626", seating: upright}

components:
  board:
    kind: tile
    size: [600, 400]
    art: art/board.svg
    cornerRounding: 0
    spaces:
      front:
        renown: {at: [0, -160], grid: {type: track, length: 20, cell: 28}}
        years: {at: [0, 168], grid: {type: track, length: 6, cell: 30}}
        orchard: {at: [0, -50], size: [150, 90], arrangement: grid}
        press: {at: [-180, -50], size: [44, 44], layout: {columns: 3, gap: 6}, arrangement: slot, capacity: 1}
        market: {at: [180, -50], size: [44, 44], layout: {columns: 3, gap: 6}, arrangement: slot, capacity: 1}
        cooper: {at: [-180, 80], size: [150, 90], arrangement: row}
        cellar: {at: [0, 80], size: [150, 90], arrangement: row}
        fair: {at: [180, 80], size: [150, 90], arrangement: row}
  worker: {kind: token, shape: meeple, size: 32, color: seat, tags: [crew]}
  steward: {kind: token, shape: standee, size: [36, 54], color: seat, tags: [crew]}
  marker: {kind: token, size: 20, color: seat}
  apple: {kind: token, shape: block, size: 14, color: firebrick}
  apples: {kind: bowl, of: apple}
  sun: {kind: token, shape: pawn, color: gold}
  endYear: {kind: button, label: End the year, triggers: [{event: buttonPressed, run: endYear}]}

spaces:
  farm: {scope: perSeat, at: [0, 270], size: [220, 80], arrangement: row}

setup:
  - place: {component: board, at: [0, 0], locked: true}
  - place: {component: worker, in: farm, count: 3}
  - place: {component: steward, in: farm}
  - place: {component: marker, in: renown, perSeat: true}
  - place: {component: apples, at: [-250, 250]}
  - place: {component: sun, in: years}
  - place: {component: endYear, at: [250, 250]}
  - deal: {from: apples, to: orchard, count: players}

sequences:
  endYear:
    - run: {sequence: score, forEach: seat}
    - sendHome: {tags: crew}
    - deal: {from: apples, to: orchard, count: players}
    - advance: {component: sun}
  score:
    - advance: {component: marker, whose: acting, by: {space: fair, whose: acting, times: 2}}
