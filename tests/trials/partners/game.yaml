format: 1
name: Partners
players: {min: 4, max: 4}
table: {seating: sides}

components:
  cards: {kind: card, sheet: data/cards.csv}
  score: {kind: counter}
  take: {kind: button, label: Take the trick, triggers: [{event: buttonPressed, run: take}]}
  next: {kind: button, label: Next hand, triggers: [{event: buttonPressed, run: nextHand, ask: Score and deal again?}]}
  signal: {kind: button, label: Show partner, triggers: [{event: buttonPressed, run: signal}]}

spaces:
  deck: {at: [-200, 0], role: draw, arrangement: stack}
  trick: {at: [0, 0], size: [290, 100], role: play, arrangement: row, capacity: 4}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  gift:
    scope: perSeat
    at: [-120, 280]
    size: [140, 100]
    view: owner
    arrangement: row
    capacity: 2
    triggers: [{event: pieceAdded, run: swap}]
  tricks: {scope: perSeat, at: [0, 280], arrangement: stack, faceOnEnter: down}
  tally: {scope: perSeat, at: [90, 280], size: [80, 50]}

setup:
  - place: {component: cards, in: deck}
  - place: {component: score, in: tally}
  - place: {component: take, at: [220, -40]}
  - place: {component: next, at: [220, 0]}
  - place: {component: signal, at: [220, 40]}
  - run: deal

sequences:
  deal:
    - collect: {component: cards, to: deck, shuffle: true}
    - deal: {from: deck, count: 6}
    - sort: {space: hand}
    - vote: {ask: Which suit is trumps?, options: [Cups, Keys, Stars, Moons]}
  swap:
    - pass: {space: gift, seats: 2, to: hand, if: {space: gift, equals: {measure: players, times: 2}}}
  signal:
    - show: {space: hand, owner: acting, count: 1, to: partners}
  take:
    - move: {from: trick, to: tricks}
    - passTurn: acting
  nextHand:
    - run: {sequence: count, forEach: seat}
    - run: deal
  count:
    - adjust: {component: score, owner: acting, by: {space: tricks, owner: team, dividedBy: players}}
