// The rules of workload W, for the model that checks every run and for the JavaScript peers' servers.
export const SEATS = 4;

export const handOf = (seat) => `hand${seat}`;

export const visible = (piece, seat) => piece.faceUp || piece.zone === handOf(seat);

export const seenBy = (piece, seat) => (visible(piece, seat) ? piece : { ...piece, face: null });

/** Changes the piece in place. False if the seat may not do that. */
export function act(piece, seat, action) {
  if (!piece) return false;
  if (action.t === "move" && piece.zone === "table") {
    piece.x = action.x;
    piece.y = action.y;
  } else if (action.t === "flip" && piece.zone === "table") {
    piece.faceUp = !piece.faceUp;
  } else if (action.t === "draw" && !piece.zone.startsWith("hand")) {
    piece.zone = handOf(seat);
    piece.faceUp = false;
  } else if (action.t === "play" && piece.zone === handOf(seat)) {
    piece.zone = "table";
    piece.faceUp = true;
    piece.x = action.x;
    piece.y = action.y;
  } else {
    return false;
  }
  return true;
}
