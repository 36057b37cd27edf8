format: 1
name: The Night Ferry
players: {min: 5, max: 8}
table: {size: [1100, 1100]}
components:
  roles:
    kind: card
    cards:
      - {name: Inspector, side: Crew, from: 5, text: You know the smugglers.}
      - {name: Deckhand, side: Crew, from: 5, count: 2, text: Find the smugglers.}
      - {name: Smuggler, side: Smugglers, from: 5, count: 2, text: You know each other.}
      - {name: Purser, side: Crew, from: 6, text: Find the smugglers.}
      - {name: Forger, side: Smugglers, from: 7, text: You know the smugglers.}
      - {name: Stoker, side: Crew, from: 8, text: Find the smugglers.}
  lamp: {kind: token, label: Lamp}
  lamps: {kind: bowl, of: lamp}
  propose: {kind: button, label: Propose a watch, triggers: [{event: buttonPressed, run: approve}]}
  search: {kind: button, label: Search the hold, triggers: [{event: buttonPressed, run: search}]}
  accuse: {kind: button, label: Accuse, triggers: [{event: buttonPressed, run: accuse}]}
spaces:
  pool: {at: [0, -120], role: draw, arrangement: stack, visible: false}
  role: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  watch: {scope: perSeat, at: [0, 380], size: [50, 50], arrangement: slot, capacity: 1}
setup:
  - place: {component: roles, where: {field: from, op: atMost, value: players}, in: pool}
  - shuffle: {space: pool}
  - deal: {from: pool}
  - show: {space: role, where: {field: side, op: equals, value: Smugglers}, to: holders}
  - show:
      space: role
      where: {field: side, op: equals, value: Smugglers}
      to: {space: role, where: {field: name, op: equals, value: Inspector}}
  - place: {component: lamps, at: [0, 0]}
  - place: {component: propose, at: [-130, 100]}
  - place: {component: search, at: [0, 100]}
  - place: {component: accuse, at: [130, 100]}
  - passTurn: random
sequences:
  approve:
    - vote: {ask: "Do you trust this watch?", options: [Aye, Nay]}
  search:
    - vote: {ask: "Is the hold clean?", options: [Clean, Contraband], anonymous: true, who: {space: watch}}
    - move: {from: watch, to: box}
    - passTurn: next
  accuse:
    - vote: {ask: "Who goes ashore?", options: players}
