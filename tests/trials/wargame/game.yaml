format: 1
name: The Ford
players: {min: 2, max: 2}
table: {size: [1000, 760]}
components:
  foot: &unit {kind: token, shape: block, size: 20, color: seat, text: 3-2, states: [full, {name: reduced, text: 1-2}]}
  horse: {<<: *unit, text: "2-5", states: [full, {name: reduced, text: "1-4"}]}
  day: {kind: token, size: 18, color: gold}
  attack: {kind: die, color: crimson, faces: ["", "1", "1", "2", "2", "3"]}
  fight: {kind: button, label: Fight, triggers: [{event: buttonPressed, run: fight}]}
  endDay: {kind: button, label: End the day, triggers: [{event: buttonPressed, run: endDay}]}
spaces:
  field:
    at: [-130, -30]
    grid:
      type: hex
      orientation: flat
      radius: 4
      cell: 44
      numbered: true
      colors: "#b7c48f"
      cells:
        "0,0": {label: Ford, color: "#d9c7a0"}
        "1,-1": &river {color: "#8fb8d6"}
        "2,-1": *river
        "3,-2": *river
        "4,-2": *river
        "-1,1": *river
        "-2,1": *river
        "-3,2": *river
        "-4,2": *river
    dropPolicy: {token: [{}, {offset: [5, 5]}, {offset: [10, 10]}]}
  valley:
    at: [250, -150]
    grid:
      type: map
      regions:
        Upland: {points: [[-110, -70], [110, -70], [90, -10], [0, 5], [-110, -20]], color: "#c9b98a"}
        Marsh: {points: [[-110, -20], [0, 5], [10, 70], [-110, 70]], color: "#9db8a0"}
        Town: {points: [[0, 5], [90, -10], [110, 70], [10, 70]], color: "#d6a98f"}
  days: {at: [250, -30], grid: {type: track, length: 8, cell: 26, cells: {7: {label: End}}}}
  tray: {at: [250, 50], size: [150, 40], arrangement: row, showTotal: true}
  screen: {scope: perSeat, at: [0, 300], size: [260, 50], arrangement: row, view: owner, othersSee: nothing}
setup:
  - place: {component: foot, in: field, perSeat: true, spots: ["0,2", "0,-2"]}
  - place: {component: horse, in: valley, perSeat: true, spots: [Marsh, Upland]}
  - place: {component: foot, in: screen, count: 4}
  - place: {component: day, in: days}
  - place: {component: attack, in: tray, count: 4}
  - place: {component: fight, at: [200, 140]}
  - place: {component: endDay, at: [310, 140]}
sequences:
  fight:
    - roll: {space: tray}
  endDay:
    - stopIf: {space: days, measure: position, atLeast: 7}
    - advance: {space: days}
    - passTurn: next
