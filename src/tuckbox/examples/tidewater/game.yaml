format: 1
name: Tidewater
players: {min: 2, max: 4}
table: {size: [700, 600], felt: "#24505c", seating: upright}

components:
  starters: {kind: card, sheet: data/cards.csv, back: art/back.svg, where: {field: Set, op: equals, value: Start}}
  wares: {kind: card, sheet: data/cards.csv, back: art/back.svg, where: {field: Set, op: notEquals, value: Start}}
  endTurn: {kind: button, size: [66, 30], triggers: [{event: buttonPressed, run: endTurn}]}

spaces:
  staples: {at: [-36, -150], layout: {columns: 4}, role: supply, arrangement: stack, visible: false}
  crew: {at: [0, -45], layout: {columns: 5}, role: supply, arrangement: stack, visible: false}
  played: {at: [0, 70], size: [380, 100], role: play, arrangement: row, faceOnEnter: up, showTotal: Coins}

  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  deck: {scope: perSeat, at: [-120, 185], role: draw, arrangement: stack, refillFrom: discard}
  discard: {scope: perSeat, at: [-42, 185], role: discard, arrangement: stack, faceOnEnter: up}
  shore: {scope: perSeat, at: [80, 185], size: [150, 100], role: play, arrangement: row, showTotal: Points}

setup:
  - place:
      component: wares
      where: {field: Set, op: equals, value: Staple}
      pilesBy: Name
      count: {measure: players, times: 3, plus: 2}
      in: staples
  - place: {component: wares, where: {field: Set, op: equals, value: Crew}, pilesBy: Name, pick: 5, in: crew}
  - place: {component: starters, in: deck}
  - place: {component: endTurn, at: [158, -150], locked: true}
  - shuffle: {space: deck}
  - deal: {from: deck, count: 5}
  - passTurn: random

sequences:
  endTurn:
    - move: {from: played, to: discard}
    - move: {from: hand, owner: acting, to: discard}
    - draw: {from: deck, owner: acting, count: 5, upTo: true}
    - passTurn: next
