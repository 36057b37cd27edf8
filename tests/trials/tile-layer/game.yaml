format: 1
name: Fenland
players: {min: 2, max: 5}
table: {size: [1200, 1000]}
components:
  land:
    kind: tile
    size: 45
    rotationStep: 90
    cards:
      - {name: Reeds, count: 14, color: "#a9c27a"}
      - {name: Dyke, count: 12, color: "#8fb8d6"}
      - {name: Causeway, count: 10, color: "#d9c7a0"}
      - {name: Mill, count: 4, color: "#d69a7a"}
  drain: {kind: tile, size: 45, footprint: [XX, X.], color: "#4f86ad"}
  warden: {kind: token, shape: pawn, size: 14, color: seat}
  marker: {kind: token, size: 16, color: seat}
  one: {kind: button, label: Score 1, triggers: [{event: buttonPressed, run: scoreOne}]}
  five: {kind: button, label: Score 5, triggers: [{event: buttonPressed, run: scoreFive}]}
  endTurn: {kind: button, label: End turn, triggers: [{event: buttonPressed, run: endTurn}]}
spaces:
  fen: {at: [0, 0], size: [495, 405], grid: {cell: 45, open: true, snap: {token: none}}}
  pile: {at: [-320, -60], size: [55, 55], role: draw, arrangement: stack}
  next: {at: [-320, 30], size: [55, 55], arrangement: slot, faceOnEnter: up}
  supply: {scope: perSeat, at: [0, 430], size: [160, 30], arrangement: row}
  points: {at: [0, -270], grid: {type: track, length: 40, columns: 20, loop: true, cell: 28}}
setup:
  - place: {component: land, in: pile}
  - shuffle: {space: pile}
  - move: {from: pile, to: fen, spot: "0,0", count: 1, faceUp: true}
  - deal: {from: pile, to: next}
  - place: {component: drain, at: [-330, 150], count: 2}
  - place: {component: warden, in: supply, count: 7}
  - place: {component: marker, in: points, perSeat: true}
  - place: {component: one, at: [320, -60]}
  - place: {component: five, at: [320, 0]}
  - place: {component: endTurn, at: [320, 60]}
  - passTurn: 1
sequences:
  scoreOne:
    - advance: {component: marker, whose: acting}
  scoreFive:
    - advance: {component: marker, whose: acting, by: 5}
  endTurn:
    - deal: {from: pile, to: next, upTo: true, if: {space: next, equals: 0}}
    - passTurn: next
