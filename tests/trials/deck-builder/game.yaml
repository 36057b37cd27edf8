format: 1
name: Tidewater
players: {min: 2, max: 4}
table: {size: [1200, 1100]}
components:
  starters: {kind: card, sheet: data/cards.csv, where: {field: Set, op: equals, value: Start}}
  wares: {kind: card, sheet: data/cards.csv, where: {field: Set, op: notEquals, value: Start}}
  purse: {kind: counter, label: To spend}
  endTurn: {kind: button, label: End turn, triggers: [{event: buttonPressed, run: endTurn}]}
spaces:
  staples: {at: [0, -110], layout: {columns: 4}, role: supply, arrangement: stack}
  crew: {at: [0, 0], layout: {columns: 5}, role: supply, arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  deck: {scope: perSeat, at: [-250, 440], role: draw, arrangement: stack, refillFrom: discard}
  played:
    scope: perSeat
    at: [0, 440]
    size: [400, 100]
    role: play
    arrangement: row
    triggers: [{event: pieceAdded, run: countCoins}]
  discard: {scope: perSeat, at: [250, 440], role: discard, arrangement: stack, faceOnEnter: up}
setup:
  - place: {component: wares, where: {field: Set, op: equals, value: Staple}, pilesBy: Name, in: staples,
            count: {measure: players, times: 2, plus: 4}}
  - place: {component: wares, where: {field: Set, op: equals, value: Crew}, pilesBy: Name, pick: 5, in: crew}
  - place: {component: starters, in: deck}
  - place: {component: purse, at: [-60, 110]}
  - place: {component: endTurn, at: [60, 110]}
  - shuffle: {space: deck}
  - deal: {from: deck, count: 5}
  - passTurn: 1
triggers:
  - {event: turnStarted, run: countCoins}
sequences:
  countCoins:
    - adjust: {component: purse, to: {space: played, owner: acting, measure: total, field: Coins}}
  endTurn:
    - move: {from: [played, hand], owner: acting, to: discard}
    - draw: {from: deck, owner: acting, count: 5, upTo: true}
    - passTurn: next
