format: 1
name: Harbour
players: {min: 2, max: 4}
table: {size: [936, 848], felt: "#2c5d70"}

components:
  land: {kind: tile, shape: hexagon, size: [80, 92.4], sheet: data/land.csv}
  orders: {kind: card, size: [56, 78], color: "#24557a", sheet: data/orders.csv}

  hut1: &hut {kind: token, label: Coral building, shape: block, size: 23, color: "#ff8a75", states: [hut, warehouse]}
  hut2: {<<: *hut, label: Blue building, color: "#2457e6"}
  hut3: {<<: *hut, label: Lilac building, color: "#c9a2ff"}
  hut4: {<<: *hut, label: Green building, color: "#b8f74f"}
  lane1: &lane {kind: token, label: Coral lane, shape: block, size: [24, 8], color: "#ff8a75"}
  lane2: {<<: *lane, label: Blue lane, color: "#2457e6"}
  lane3: {<<: *lane, label: Lilac lane, color: "#c9a2ff"}
  lane4: {<<: *lane, label: Green lane, color: "#b8f74f"}

  fish: {kind: token, size: 24, art: art/fish.svg, tags: [goods]}
  timber: {kind: token, size: 24, art: art/timber.svg, tags: [goods]}
  salt: {kind: token, size: 24, art: art/salt.svg, tags: [goods]}
  pearl: {kind: token, size: 24, art: art/pearl.svg, tags: [goods]}
  fishBowl: {kind: bowl, of: fish, size: 56}
  timberBowl: {kind: bowl, of: timber, size: 56}
  saltBowl: {kind: bowl, of: salt, size: 56}
  flotsam: {kind: bag, size: [60, 68]}

  tide: {kind: die, label: Tide die, size: 24}
  roll: {kind: button, label: Roll, triggers: [{event: buttonPressed, run: rollTheTide}]}
  renown: {kind: counter, min: 0, max: 20, start: 2}

spaces:
  island:
    at: [0, 0]
    arrangement: board
    grid:
      type: hex
      radius: 2
      cell: 82
      snap: {hut1: nodes, hut2: nodes, hut3: nodes, hut4: nodes, lane1: edges, lane2: edges, lane3: edges, lane4: edges}
      cells:
        "0,0": {label: Harbour, art: art/harbour.svg}
    dropPolicy:               # Tab while dragging a building chooses between these.
      hut1: &building [{name: Hut, state: hut}, {name: Warehouse, state: warehouse, rotation: 45}]
      hut2: *building
      hut3: *building
      hut4: *building

  deck: {at: [-135, -254], size: [62, 84], role: draw, arrangement: stack, accepts: {kinds: [card]}}
  market:
    at: [35, -254]
    size: [250, 84]
    role: play
    arrangement: row
    capacity: 4
    faceOnEnter: up
    accepts: {kinds: [card]}
    triggers: [{event: pieceRemoved, kinds: [card], run: refill}]
    variants: {sealed: {capacity: 2}}

  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan, accepts: {kinds: [card]}}
  quay:
    scope: perSeat
    at: [0, 363]
    size: [400, 110]
    role: play
    spaces:
      yard: {at: [-140, 0], size: [112, 104], arrangement: grid, gap: 2, accepts: {kinds: [token], blockedTags: [goods]}}
      ship: {at: [136, 0], size: [120, 86], arrangement: row, faceOnEnter: up, accepts: {kinds: [card]}}
      score: {at: [-4, -34], size: [70, 38], arrangement: slot, capacity: 1, visible: false}

variants:
  sealed:
    name: Sealed orders
    description: The market holds only two orders, and each player has two more that nobody else can see.

setup:
  - place:
      component: land
      in: island
      faceUp: true
      locked: true
      spots: ["0,-2", "1,-2", "2,-2", "-1,-1", "0,-1", "1,-1", "2,-1", "-2,0", "-1,0",
              "1,0", "2,0", "-2,1", "-1,1", "0,1", "1,1", "-2,2", "-1,2", "0,2"]
  - shuffle: {space: island}

  - place: {component: orders, in: deck}
  - shuffle: {space: deck}
  - deal: {from: deck, to: market, count: 4, upTo: true}
  - deal: {from: deck, to: hand, count: 2, variant: sealed}

  - place: {component: hut1, in: yard, seat: 1, count: 5}
  - place: {component: hut2, in: yard, seat: 2, count: 5}
  - place: {component: hut3, in: yard, seat: 3, count: 5}
  - place: {component: hut4, in: yard, seat: 4, count: 5}
  - place: {component: lane1, in: yard, seat: 1, count: 7}
  - place: {component: lane2, in: yard, seat: 2, count: 7}
  - place: {component: lane3, in: yard, seat: 3, count: 7}
  - place: {component: lane4, in: yard, seat: 4, count: 7}
  - place: {component: renown, in: score, locked: true}

  - place: {component: fishBowl, at: [-150, 246], locked: true}
  - place: {component: timberBowl, at: [-85, 246], locked: true}
  - place: {component: saltBowl, at: [-20, 246], locked: true}
  - place: {component: flotsam, at: [50, 246], locked: true}
  - place: {component: fish, into: flotsam, count: 5}
  - place: {component: timber, into: flotsam, count: 5}
  - place: {component: salt, into: flotsam, count: 5}
  - place: {component: pearl, into: flotsam, count: 5}
  - place: {component: tide, at: [134, 228]}
  - place: {component: tide, at: [166, 228]}
  - place: {component: roll, at: [150, 262], locked: true}

sequences:
  refill:
    - deal: {from: deck, to: market}
  rollTheTide:
    - roll: {component: tide}
