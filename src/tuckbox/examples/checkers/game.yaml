format: 1
name: Checkers
players: {min: 2, max: 2}
table: {size: [760, 520]}

components:
  red: {kind: token, label: Red, size: 44, color: "#c8412f", states: [man, {name: crowned, art: art/red-king.svg}]}
  white: {kind: token, label: White, size: 44, color: "#f0e6cf", states: [man, {name: crowned, art: art/white-king.svg}]}

spaces:
  board:
    label: the board
    at: [0, 0]
    arrangement: board
    grid:
      type: square
      columns: 8
      rows: 8
      cell: 56
      colors: ["#dfc79a", "#6f4a33"]
      cells:                  # Each side is crowned on the far row, and only there.
        "1,0": &crowns_red {dropPolicy: {red: [{name: King, state: crowned}]}}
        "3,0": *crowns_red
        "5,0": *crowns_red
        "7,0": *crowns_red
        "0,7": &crowns_white {dropPolicy: {white: [{name: King, state: crowned}]}}
        "2,7": *crowns_white
        "4,7": *crowns_white
        "6,7": *crowns_white
  tray:
    scope: perSeat
    at: [300, 70]
    size: [104, 300]
    arrangement: grid
    columns: 2

setup:
  - place:
      component: white
      in: board
      spots: ["1,0", "3,0", "5,0", "7,0", "0,1", "2,1", "4,1", "6,1", "1,2", "3,2", "5,2", "7,2"]
  - place:
      component: red
      in: board
      spots: ["0,5", "2,5", "4,5", "6,5", "1,6", "3,6", "5,6", "7,6", "0,7", "2,7", "4,7", "6,7"]
