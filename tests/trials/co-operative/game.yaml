format: 1
name: Flood
players: {min: 1, max: 4}
table: {seating: upright}

components:
  events:
    kind: card
    cards:
      - {name: Sandbag, Type: help, Rise: 0, count: 8}
      - {name: Rain, Type: weather, Rise: 1, count: 8}
      - {name: Storm, Type: storm, Rise: 3, count: 3}
  roles:
    kind: card
    cards: [{name: Pilot}, {name: Diver}, {name: Mason}, {name: Scout}]
  water: {kind: token, color: blue}
  pawn: {kind: token, shape: pawn, color: seat}
  board:
    kind: tile
    size: [300, 210]
    spaces:
      front:
        level: {at: [0, 0], grid: {type: track, columns: 10, rows: 7, cell: 30}}
        camp: {at: [-50, 0], size: [90, 90]}
        dyke: {at: [50, 0], size: [90, 90]}
  turn: {kind: button, label: End turn, triggers: [{event: buttonPressed, run: endTurn}]}
  flee: {kind: button, label: Flee, triggers: [{event: buttonPressed, run: flee}]}

spaces:
  deck: {at: [-260, -60], role: draw, arrangement: stack, refillFrom: discard}
  discard: {at: [-260, 60], role: discard, arrangement: stack}
  today: {at: [250, -50], size: [140, 100], role: play, arrangement: row, faceOnEnter: up, showTotal: Rise}
  parts: {at: [0, -180], layout: {columns: 3}, arrangement: stack, faceOnEnter: down, visible: false}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  role: {scope: perSeat, at: [0, 280], arrangement: slot, faceOnEnter: up}

setup:
  - place: {component: board, at: [0, 0], locked: true}
  - place: {component: water, in: level}
  - place: {component: pawn, in: camp, perSeat: true}
  - place: {component: roles, in: role, pilesBy: name, pick: players}
  - place: {component: events, in: deck, where: {field: Type, op: notEquals, value: storm}}
  - shuffle: {space: deck}
  - deal: {from: deck, count: {measure: players, times: -1, plus: 5}}
  - deal: {from: deck, to: parts, count: {space: deck}, upTo: true}
  - place: {component: events, card: Storm, in: parts, count: 1}
  - shuffle: {space: parts}
  - move: {from: parts, to: deck}
  - place: {component: turn, at: [250, 40]}
  - place: {component: flee, at: [250, 80]}
  - passTurn: random

sequences:
  endTurn:
    - move: {from: today, to: discard}
    - deal: {from: deck, to: today, count: 2}
    - advance: {component: water, by: {space: today, measure: total, field: Rise}}
    - sendHome: {component: pawn, if: {space: today, where: {field: Type, op: equals, value: storm}}}
    - passTurn: next
  flee:
    - vote: {ask: Leave the village?, anonymous: true}
