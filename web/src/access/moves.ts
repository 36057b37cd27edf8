/** Everywhere that some pieces can be put without dragging them, and each way that they can land there. */

import { gridOf } from "../geometry/grids";
import { distance, type Point, turned } from "../geometry/pose";
import { tidy, tidyAngle } from "../geometry/units";
import { landingOf, offersToAttach } from "../prediction/actions/move";
import { snapsTo, usableIn } from "../prediction/model/boardSpots";
import { rowsAt } from "../prediction/model/landingRows";
import { holdsPiles, poseOf, takesEachAlone } from "../prediction/model/poses";
import { runsOn } from "../prediction/model/riders";
import { placedIn, sceneOf } from "../prediction/model/scene";
import { canPile } from "../prediction/placement/acceptance";
import { takesIn } from "../prediction/placement/containers";
import { countIn, piecesIn, piecesNamed, topCard } from "../protocol/contents";
import { OPEN_TABLE } from "../protocol/picture";
import type { Command, Move, PieceView, Send, SpaceOutline } from "../protocol/wire.generated";
import { takesAll } from "../table/menus/destinations";
import { componentShown, idsOf, pieceName } from "../table/menus/kinds";
import { rowName } from "../table/stage/dropChoices";
import type { Stage } from "../table/stage/stage";
import { nameOf, placeName, spaceFacts, spotName, whereabouts } from "./describing";

/** How many spots of an endless lattice are offered, besides as many as are taken. */
const OPEN_SPOTS = 400;
/** The open table is searched for bare felt at this many points each way. */
const SAMPLES = 12;

export interface Option {
  readonly label: string;
  readonly note?: () => string;
  /** What it does, or the choice that it leads to. */
  readonly outcome: () => Command | Option[];
}

const option = (label: string, command: Command): Option => ({ label, outcome: () => command });

/** A choice of one is no choice. */
const eitherOf = (options: Option[]): Command | Option[] =>
  options.length === 1 && options[0] ? options[0].outcome() : options;

export class Moves {
  private readonly pieces: readonly PieceView[];

  constructor(
    private readonly stage: Stage,
    ids: readonly number[],
  ) {
    const named = piecesNamed(stage.picture, ids);
    this.pieces = [...named, ...runsOn(stage.picture, named, stage.client.presence.held).keys()];
  }

  /** This seat's spaces come first, then the shared ones, the open table, other seats' spaces, and other pieces. */
  places(): Option[] {
    const { stage, pieces } = this;
    const { picture } = stage;
    if (!pieces.length) return [];
    const spaces = [...picture.spaces.values()].filter(
      (it) => (it.reachable || it.role === "hand") && takesAll(stage.picture, it, pieces),
    );
    const among = (wanted: (seat: number) => boolean) =>
      spaces
        .filter(({ seat }) => wanted(seat))
        .map((space) => ({
          label: placeName(stage, space),
          note: () => spaceFacts(picture, space),
          outcome: () => (space.board ? this.spots(space) : eitherOf(this.ways(space))),
        }));
    const mine = picture.welcome.seat;
    const moving = new Set(idsOf(pieces));
    const others = [...picture.pieces.values()].filter((piece) => {
      const space = picture.spaces.get(piece.space);
      const isLoose = space ? takesEachAlone(space) : piece.space === OPEN_TABLE;
      return isLoose && !moving.has(piece.id) && stage.mayHandle(piece) && placedIn(picture, piece.id);
    });
    return [
      ...among((seat) => seat > 0 && seat === mine),
      ...among((seat) => !seat),
      { label: "The open table", outcome: () => this.openTable() },
      ...among((seat) => seat > 0 && seat !== mine),
      ...others.map((piece) => ({
        label: nameOf(picture, piece),
        note: () => whereabouts(stage, piece),
        outcome: () => this.onto(piece),
      })),
    ];
  }

  private send(where: Omit<Send, "do" | "pieces">): Send {
    return { do: "send", pieces: idsOf(this.pieces), ...where };
  }

  private drop(at: Point, mode: NonNullable<Move["mode"]>, spread = 0): Move {
    const upright = tidyAngle(this.stage.camera.heading);
    const drops = this.pieces.map(({ id }, index) => {
      const aside = turned(index * spread, 0, upright);
      return { piece: id, x: tidy(at.x + aside.x), y: tidy(at.y + aside.y) };
    });
    return { do: "move", drops, mode, upright };
  }

  private spots(space: SpaceOutline): Option[] {
    const { picture } = this.stage;
    const [{ board }, [lead]] = [space, this.pieces];
    if (!board || !lead) return [];
    const there = piecesIn(picture, space.id);
    const bySpot = Map.groupBy(there, ({ spot }) => spot);
    const usable = usableIn(picture, space, board);
    const spots = gridOf(board).spots(snapsTo(picture, board, lead), usable, there.length + OPEN_SPOTS);
    return [
      option("The first free spot", this.send({ space: space.id })),
      ...spots.map(({ name }) => ({
        label: spotName(space, name),
        note: () => (bySpot.get(name) ?? []).map((piece) => nameOf(picture, piece)).join(", "),
        outcome: () => eitherOf(this.ways(space, name)),
      })),
    ];
  }

  /** Its landing rows, and the places in its order. The first is what a drop would do. */
  private ways(space: SpaceOutline, spot: string | null = null): Option[] {
    const { picture } = this.stage;
    const [lead] = this.pieces;
    const to = (how: Pick<Send, "row" | "depth">) => this.send({ space: space.id, spot, ...how });
    const rows = lead ? rowsAt(picture, space, spot ?? "", topCard(picture, lead)) : [];
    const chosen = rows.length > 1 ? rows.map((_, row) => option(rowName(rows, row), to({ row: row + 1 }))) : [];
    const count = countIn(picture, space.id);
    if (space.arrangement === "stack" && count && space.listed) {
      return [option("On top", to({})), ...chosen, option("Underneath", to({ depth: count }))];
    }
    const isReordering = !takesEachAlone(space) && this.pieces.every((piece) => piece.space === space.id);
    if (!isReordering) return [option("The usual way", to({})), ...chosen];
    const staying = piecesIn(picture, space.id).filter((piece) => !this.pieces.includes(piece));
    return [
      ...staying.map((piece, index) =>
        option(`Before ${nameOf(picture, piece)}`, to({ depth: staying.length - index })),
      ),
      option("At the end", to({ depth: 0 })),
      ...chosen,
    ];
  }

  private onto(target: PieceView): Option[] {
    const { stage, pieces } = this;
    const { picture } = stage;
    const at = poseOf(picture, target);
    const space = picture.spaces.get(target.space);
    const piles = canPile(picture, [target, ...pieces]) && (!space || holdsPiles(space));
    const isHolder = takesIn(picture, target, pieces);
    const holding = componentShown(picture, target).kind === "token" ? "On" : "Into";
    const attaches = offersToAttach(picture, this.drop(at, "pile"), stage.client.presence.held);
    return [
      attaches && option("Attach", this.drop(at, "pile")),
      isHolder && option(`${holding} ${pieceName(picture, target)}`, this.send({ pile: target.id })),
      piles && option("On top, as a pile", this.send({ pile: target.id })),
      piles && option("Underneath, as a pile", this.send({ pile: target.id, depth: target.count || 1 })),
      option("Loose, on top of it", this.drop(at, "over")),
    ].flatMap((each) => each || []);
  }

  private openTable(): Option[] {
    const toward = (label: string, across: number, down: number): Option => ({
      label,
      outcome: () => this.toward(across, down),
    });
    return [
      { label: "In front of me", outcome: () => this.inFrontOfMe() },
      toward("In the middle", 0, 0),
      toward("On the left", -1, 0),
      toward("On the right", 1, 0),
      toward("On the far side", 0, -1),
    ];
  }

  inFrontOfMe(): Move {
    // Any nearer, and the hand at the foot of the screen may cover it.
    return this.toward(0, 0.55);
  }

  private toward(across: number, down: number): Move {
    const { width, height } = this.stage.picture.welcome;
    const { x, y } = turned(across * 0.3, down * 0.3, this.stage.upright);
    return this.onBareFelt({ x: x * width, y: y * height });
  }

  /** As near as may be to a point, but in no space, and on no other piece unless the felt is full. */
  private onBareFelt(wanted: Point): Move {
    const { picture } = this.stage;
    const { width, height } = picture.welcome;
    const size = Math.max(...this.pieces.map((piece) => componentShown(picture, piece).width));
    const dropAt = (at: Point) => this.drop(at, "over", Math.min(size / 3, width / 4 / this.pieces.length));
    const along = Array.from({ length: SAMPLES }, (_, step) => (step + 0.5) / SAMPLES - 0.5);
    const samples = along.flatMap((x) => along.map((y) => ({ x: x * width, y: y * height })));
    const points = [wanted, ...samples.sort((a, b) => distance(a, wanted) - distance(b, wanted))];
    const isOpen = (at: Point) => {
      const landing = landingOf(picture, dropAt(at));
      return landing !== null && !landing.space;
    };
    const isBare = (at: Point) => !sceneOf(picture).centredWithin(at, size).length;
    return dropAt(points.find((at) => isBare(at) && isOpen(at)) ?? points.find(isOpen) ?? wanted);
  }
}
