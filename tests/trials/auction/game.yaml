format: 1
name: Gavel
players: {min: 2, max: 5}
table: {seating: sides}

components:
  money:
    kind: card
    size: miniEuropean
    cards:
      - {name: Bluff, Coins: 0}
      - {name: One, Coins: 1, count: 2}
      - {name: Two, Coins: 2}
      - {name: Five, Coins: 5}
  lots:
    kind: card
    cards:
      - {name: Vase, Worth: 2, count: 4}
      - {name: Clock, Worth: 3, count: 3}
      - {name: Portrait, Worth: 5, count: 2}
  paddle: {kind: token, color: seat}
  pad: {kind: scorepad, rows: [Lots, Money]}
  reveal: {kind: button, label: Reveal, triggers: [{event: buttonPressed, run: reveal}]}
  settle: {kind: button, label: Settle, triggers: [{event: buttonPressed, run: settle}]}

spaces:
  deck: {at: [-200, 0], role: draw, arrangement: stack, refillFrom: unsold}
  unsold: {at: [-290, 0], role: discard, arrangement: stack}
  block: {at: [-100, 0], role: play, arrangement: slot, capacity: 1, faceOnEnter: up}
  bank: {at: [0, 0], arrangement: stack}
  price: {at: [0, -110], grid: {type: track, length: 10, cell: 30}}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan, showTotal: Coins}
  sealed: {scope: perSeat, at: [-140, 280], size: [130, 80], view: owner, arrangement: row, showTotal: Coins}
  bid: {scope: perSeat, at: [0, 280], size: [130, 80], arrangement: row, faceOnEnter: up, showTotal: Coins}
  won: {scope: perSeat, at: [140, 280], size: [130, 100], arrangement: row, showTotal: Worth}

setup:
  - place: {component: money, in: hand}
  - place: {component: lots, in: deck}
  - place: {component: paddle, in: price, perSeat: true}
  - place: {component: pad, at: [260, 0]}
  - place: {component: reveal, at: [110, -20]}
  - place: {component: settle, at: [110, 20]}
  - shuffle: {space: deck}
  - deal: {from: deck, to: block}

sequences:
  reveal:
    - move: {from: sealed, to: bid}
    - run: {sequence: mark, forEach: seat}
  mark:
    - advance: {component: paddle, whose: acting, to: {space: bid, owner: acting, measure: total, field: Coins}}
  settle:
    - run: {sequence: win, forEach: seat}
    - move: {from: block, to: unsold}
    - move: {from: bid, to: hand}
    - sendHome: {component: paddle}
    - deal: {from: deck, to: block}
  win:
    - stopIf: {component: paddle, whose: others, measure: position,
               atLeast: {component: paddle, whose: acting, measure: position}}
    - move: {from: block, to: won}
    - move: {from: bid, owner: acting, to: bank}
    - passTurn: acting
