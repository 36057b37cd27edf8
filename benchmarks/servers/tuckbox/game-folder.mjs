// The opening table as an ordinary game folder.
import fs from "node:fs";
import path from "node:path";
import { handOf, SEATS } from "../../harness/rules.mjs";
import { AREA } from "../../harness/spots.mjs";

// Room for the deck, and for a card centred on the area's edge: tuckbox keeps cards wholly on the table.
const MARGIN = 200;

export const fromCentre = ({ x, y }) => ({ x: x - AREA.width / 2, y: y - AREA.height / 2 });

export const seatNumber = (seat) => seat + 1;

export function writeGameFolder(folder, opening, board) {
  const inZone = (zone) => opening.filter((piece) => piece.zone === zone);
  const deck = inZone("deck");
  // A step with a count takes the sheet's first cards, so one step can place the whole deck.
  const rows = [...deck, ...opening.filter((piece) => piece.zone !== "deck")].map((piece) => piece.face);
  const placings = [`count: ${deck.length}, in: deck, faceUp: false`];
  for (let seat = 0; seat < SEATS; seat++) {
    for (const piece of inZone(handOf(seat))) placings.push(`card: ${piece.face}, in: hand, seat: ${seatNumber(seat)}`);
  }
  for (const piece of inZone("table")) {
    const { x, y } = fromCentre(piece);
    placings.push(`card: ${piece.face}, at: [${x}, ${y}], faceUp: true`);
  }
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "cards.csv"), `name\n${rows.join("\n")}\n`);
  fs.writeFileSync(path.join(folder, "game.yaml"), gameFile(placings, board) + (board ? boardSteps(board) : ""));
}

/** The board's place on tuckbox's table, and then each rider's. */
export function boardAndRiders(board) {
  const { x, y } = fromCentre(board);
  return [{ x, y }, ...board.riders.map((rider) => ({ x: x + rider.x, y: y + rider.y }))];
}

const boardSteps = (board) =>
  boardAndRiders(board)
    .map(({ x, y }, index) => `  - place: {component: ${index ? "rider" : "board"}, at: [${x}, ${y}]}\n`)
    .join("");

const boardComponents = ({ width, height }) => `
  board: {kind: tile, size: [${width}, ${height}]}
  rider: {kind: token, size: 20}`;

const gameFile = (placings, board) => `format: 1
name: Workload W
players: {min: ${SEATS}, max: ${SEATS}}
table: {size: [${AREA.width + 2 * MARGIN}, ${AREA.height + 2 * MARGIN}]}
components:
  cards: {kind: card, size: poker, sheet: cards.csv}${board ? boardComponents(board) : ""}
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  deck: {at: [${-(AREA.width + MARGIN) / 2}, 0], size: [72, 98], role: draw, arrangement: stack}
setup:
${placings.map((placing) => `  - place: {component: cards, ${placing}}`).join("\n")}
`;
