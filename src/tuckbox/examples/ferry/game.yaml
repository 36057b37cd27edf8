format: 1
name: The Night Ferry
players: {min: 5, max: 8}
table: {size: [640, 460], felt: "#2b3550", seating: upright}

components:
  roles: {kind: card, sheet: data/roles.csv, back: art/back.svg}
  strait:
    kind: tile
    size: [360, 180]
    art: art/strait.svg
    spaces:
      front:
        nights: {at: [0, 55], size: [48, 48], shape: ellipse, layout: {columns: 5, gap: 12}, arrangement: slot, visible: false}
  lamp: {kind: token, size: 36, color: "#f5d98a", art: art/lamp.svg}
  lamps: {kind: bowl, of: lamp}
  night:
    kind: token
    size: 44
    states:
      - {name: ahead, color: "#27406b"}
      - {name: clean, color: "#6fc3df", art: art/clean.svg}
      - {name: contraband, color: "#f0735a", art: art/contraband.svg}
  propose: {kind: button, label: Vote on the watch, size: [90, 30], triggers: [{event: buttonPressed, run: approve}]}
  search: {kind: button, label: Search the hold, size: [90, 30], triggers: [{event: buttonPressed, run: search}]}
  accuse: {kind: button, label: Name the inspector, size: [90, 30], triggers: [{event: buttonPressed, run: accuse}]}

spaces:
  pool: {at: [-140, 95], arrangement: stack, size: [64, 64], visible: false}
  role: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  watch: {scope: perSeat, at: [0, 185], size: [48, 48], shape: ellipse, arrangement: slot, capacity: 1}

setup:
  - place: {component: roles, where: {field: From, op: atMost, value: players}, in: pool}
  - shuffle: {space: pool}
  - deal: {from: pool}
  - show: {space: role, where: &smugglers {field: Side, op: equals, value: Smugglers}, to: holders}
  - show: {space: role, where: *smugglers, to: {space: role, where: {field: Name, op: equals, value: Inspector}}}
  - place: {component: strait, at: [0, -40], locked: true}
  - place: {component: night, in: nights}
  - place: {component: lamps, at: [-150, 95], locked: true}
  - place: {component: propose, at: [-60, 95], locked: true}
  - place: {component: search, at: [37, 95], locked: true}
  - place: {component: accuse, at: [134, 95], locked: true}
  - passTurn: random

sequences:
  approve:
    - vote: {ask: "Do you trust this watch?", options: [Aye, Nay]}
  search:
    - vote: {ask: "Is the hold clean?", options: [Clean, Contraband], anonymous: true, who: {space: watch}}
    - move: {from: watch, to: box}
    - passTurn: next
  accuse:
    - vote: {ask: "Who is the inspector?", options: players}
