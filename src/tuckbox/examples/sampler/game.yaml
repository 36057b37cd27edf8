format: 1
name: Sampler
players: {min: 1, max: 4}
table: {size: [1400, 1300], playerAreas: true}

components:
  orchard:
    kind: card
    states: [plain, ripe]
    cards:
      - {name: Apple, type: Tree, cost: 1, count: 6, text: Keeps all winter.}
      - {name: Pear, type: Tree, cost: 2, count: 6, text: Ripe for a single afternoon.}
      - {name: Bramble, type: Bush, cost: 1, count: 6, text: Spreads where it likes.}
      - {name: Beehive, type: Guest, cost: 3, count: 6, text: Good for every tree nearby.}
  note: {kind: card, cards: [{name: Write on me}]}
  mat:
    kind: tile
    label: Workbench
    size: [250, 130]
    color: "#7a5c40"
    spaces:                   # `at` is from the centre of the mat
      front:
        job: {at: [-75, 6], arrangement: slot, capacity: 1, accepts: {kinds: [card]}}
        parts: {at: [40, 6], size: [140, 95], accepts: {kinds: [token, die]}}
      back:
        shelf: {at: [0, 6], layout: {columns: 3, gap: 6}, arrangement: slot, capacity: 1}
  land:
    kind: tile
    shape: hexagon
    cards:
      - {name: Meadow, color: "#9db862", count: 3}
      - {name: Lake, color: "#5b93b8", count: 3}
  coaster: {kind: tile, shape: disc, color: "#b8704f", states: [dry, wet]}
  coin: {kind: token, text: "1"}
  house: {kind: token, shape: block, color: "#5a86b8", tags: [building], states: [plain, upgraded]}
  walker: {kind: token, shape: pawn}
  hoop: {kind: token, shape: ring}
  leaf: {kind: token, shape: image, art: art/leaf.svg}
  letters:
    kind: token
    shape: block
    size: 22
    color: "#efdcb4"
    cards:
      - {name: A, value: 1, count: 4}
      - {name: E, value: 1, count: 4}
      - {name: R, value: 2, count: 2}
      - {name: T, value: 2, count: 2}
      - {name: Z, value: 9}
  d6: {kind: die}
  d20: {kind: die, sides: 20, color: "#6b4a94"}
  weather:
    kind: die
    size: 22
    faces: [Sun, Sun, Sun, {text: Rain, color: "#5b93b8"}, {text: Rain, color: "#5b93b8"}, {name: Wind, art: art/leaf.svg}]
  score: {kind: counter, min: 0, max: 99}
  turn: {kind: timer, seconds: 90}
  ready: {kind: button}
  pad: {kind: sheet, label: Score pad, fields: [name, score, notes]}
  tally: {kind: scorepad, size: [90, 60], rows: [first, second]}
  almanac:
    kind: book
    size: [95, 135]
    pages:
      - "**Spring**\n\nPlant early, and keep the bees warm."
      - "**Summer**\n\nWater at dusk. Net the pears before the birds find them."
      - {text: "**Autumn**\n\nPick everything.", art: art/leaf.svg}
      - "**Winter**\n\nPrune, fix the fence, and rest."
  pouch: {kind: bag, label: Letters}
  bank: {kind: bowl, of: coin}
  sleeve: {kind: sleeve}

# The middle of the table narrows towards the top, where two of three players' areas lean in.
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  deck: {at: [-245, -255], role: draw, arrangement: stack, accepts: {kinds: [card]}}
  discard: {at: [-160, -255], role: discard, arrangement: stack, faceOnEnter: up, accepts: {kinds: [card]}}
  market: {at: [85, -255], size: [390, 95], role: play, arrangement: row, capacity: 5, faceOnEnter: up}

  pond: {at: [-280, -125], shape: ellipse, size: [150, 100], arrangement: scatter, color: "#7fb7d9"}
  island: {at: [-130, -125], shape: hexagon, size: [115, 100], arrangement: slot, capacity: 1}
  cove: {at: [0, -125], points: [[-55, -50], [55, -50], [55, 50], [0, 5], [-55, 50]]}
  post: {at: [105, -125], shape: point, arrangement: slot}
  well: {at: [195, -125], size: [80, 100], arrangement: bag}
  plot: {at: [305, -125], size: [47, 47], layout: {rows: 2, columns: 2, gap: 6}, accepts: {requiredTags: [building]}}

  showcase: {at: [-335, 15], size: [200, 120], role: play, arrangement: fan, faceOnEnter: up}
  village: {at: [-165, 15], size: [110, 120], arrangement: grid, accepts: {kinds: [token, die]}}
  vault:
    label: Seat 1's vault
    at: [295, 15]
    size: [240, 130]
    owner: 1
    access: owner
    othersSee: count
    drawOver: true
    color: "#1d2a33"
    spaces:                   # `at` is from the centre of the vault
      safe: {at: [70, 0], arrangement: slot, capacity: 1}

  garden:
    at: [0, -450]
    grid: {type: square, columns: 3, rows: 2, cell: 40}
    dropPolicy:
      token: [{name: Seedling}, {name: Climber, anchor: bottom, rotation: 45}]

  ladder:
    at: [400, 250]
    size: [70, 280]
    arrangement: column
    align: start
    gap: -62
    carryOnTop: true
    flipNewTop: true
    faceOnEnter: keep

annotations:
  - {text: A little of everything, at: [0, -375], size: 26}
  - {points: [[-150, 0], [-75, 5], [0, 0], [75, 5], [150, 0]], at: [0, -348], size: 2, color: "#e2c15a"}
  - {text: Tokens and dice, at: [-270, 118], size: 10}
  - {text: Things to press, at: [215, 118], size: 10}

setup:
  - place: {component: orchard, in: deck}
  - shuffle: {space: deck}
  - deal: {from: deck, to: market, count: 3}
  - deal: {from: deck, to: showcase, count: 3}
  - deal: {from: deck, to: ladder, count: 2, faceUp: false}
  - deal: {from: deck, to: ladder, count: 2, faceUp: true}
  - deal: {from: deck, to: safe, faceUp: true}
  - deal: {from: deck, to: hand, count: 2}

  - place: {component: mat, at: [33, 15]}
  - deal: {from: deck, to: job, faceUp: true}
  - place: {component: coin, in: parts}
  - place: {component: leaf, in: pond, count: 4}
  - place: {component: land, card: Meadow, count: 1, in: island, faceUp: true}
  - place: {component: walker, in: post}
  - place: {component: coin, in: well, count: 3}
  - place: {component: house, in: plot1, state: upgraded}
  - place: {component: house, in: village, count: 5}
  - place: {component: walker, in: area}

  - place: {component: coin, at: [-420, 155]}
  - place: {component: house, at: [-378, 155]}
  - place: {component: walker, at: [-336, 155]}
  - place: {component: hoop, at: [-294, 155]}
  - place: {component: leaf, at: [-250, 155]}
  - place: {component: d6, at: [-204, 155], state: 5}
  - place: {component: d20, at: [-162, 155], state: 20}
  - place: {component: weather, at: [-120, 155]}
  - place: {component: land, at: [-35, 155]}
  - place: {component: coaster, at: [40, 155]}
  - place: {component: score, at: [135, 155]}
  - place: {component: turn, at: [216, 155]}
  - place: {component: ready, at: [294, 155]}

  - place: {component: pad, at: [-385, 305]}
  - place: {component: tally, at: [-495, 305]}
  - place: {component: almanac, at: [-225, 305]}
  - place: {component: pouch, at: [-75, 305]}
  - place: {component: letters, into: pouch}
  - place: {component: bank, at: [60, 305]}
  - place: {component: sleeve, at: [190, 305]}
  - place: {component: note, at: [285, 305], faceUp: true}
