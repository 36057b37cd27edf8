/** Landing rules: the spot and the row that each arrival takes. The server's table/placement/landing_rows.py has the same rules. */

import { gridOf, type Spot } from "../../geometry/grids";
import { type Point, toLocal } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import { topCard } from "../../protocol/contents";
import { componentOf, kindOf, type Picture } from "../../protocol/picture";
import type { BoardView, PieceView, RowView, SpaceOutline } from "../../protocol/wire.generated";
import { emptiestFirst, liesLoose, ruleFor, snapsTo, spotNamed, spotNearest, usableIn } from "./boardSpots";
import { type Draft, need } from "./draft";
import type { PlacementOptions } from "./options";
import { inSpace, samePlace } from "./places";
import { asRuled, keepsPositions, nudged } from "./poses";

/** The rows that an arrival had to choose from. Both numbers are indexes of them. */
export interface RowChoice {
  readonly rows: readonly RowView[];
  readonly counted: number;
  readonly taken: number;
}

export interface Arrival extends Pick<PieceView, "spot" | "offset"> {
  readonly row?: RowView | undefined;
  /** The angle from the space that a piece lines up with, when it comes to an edge or leaves one. */
  readonly along?: number | undefined;
  /** The lowest of the pieces that the row's depth puts above it. */
  readonly under?: PieceView | undefined;
  /** It was put down again on its own spot, and keeps what its row gave it. */
  readonly stays?: boolean;
}

export const hasLandingRules = (space: SpaceOutline): boolean => space.board !== null || space.landing.length > 0;

/** A cell's own rules replace the space's whole. */
export function rowsAt(picture: Picture, space: SpaceOutline, spot: string, piece: PieceView): readonly RowView[] {
  const own = space.board?.named.find(({ name }) => name === spot)?.landing;
  return ruleFor(picture, own ?? space.landing, piece) ?? [];
}

export const NO_SPOT = { spot: "", offset: null } as const;

const tidied = ({ x, y }: Point) => [tidy(x), tidy(y)] as const;

/** Pieces that land in one space, one after another. Each counts those before it. */
export class Arrivals {
  /** Those of the space that are not in the air, by kind and spot. */
  private readonly there = new Map<string, number[]>();
  private readonly vacancies = new Map<number, Iterator<Spot, undefined>>();
  private readonly expected: number;

  constructor(
    private readonly draft: Draft,
    pieces: readonly PieceView[],
    private readonly space: SpaceOutline,
    private readonly options: PlacementOptions,
  ) {
    const arriving = new Set(pieces.map(({ id }) => id));
    const inTheAir = (id: number) => arriving.has(id) || (draft.inMotion.has(id) && !draft.putDown.has(id));
    for (const member of draft.members(inSpace(space.id))) if (!inTheAir(member.id)) this.note(member);
    this.expected = pieces.length;
  }

  /** It lies there now, and counts for those to come. */
  note(piece: PieceView): void {
    const key = this.keyFor(piece, piece.spot);
    if (!this.there.get(key)?.push(piece.id)) this.there.set(key, [piece.id]);
  }

  arrivalOf(piece: PieceView, overhang: Point | undefined): Arrival {
    const { space, options } = this;
    const slides = options.pushed && samePlace(piece, inSpace(space.id));
    const point = options.at?.get(piece.id);
    const asItWas = { spot: piece.spot, offset: piece.offset };
    if (slides && (!point || !(space.board || keepsPositions(space)))) return asItWas;
    if (!space.board) return slides || options.carried ? NO_SPOT : this.byItsRow(piece);
    const spot = this.spotFor(piece, space.board, point && this.aimedAt(point, overhang));
    need(spot);
    if (point && (options.carried || this.isDroppedLoose(piece, space.board, spot, point))) {
      const { x, y } = toLocal(asRuled(this.draft.now).frameOf(space), point);
      if (options.carried || slides) return { spot: spot.name, offset: tidied({ x, y }) };
      return this.byItsRow(piece, { ...spot, x, y });
    }
    const isOwnSpot = samePlace(piece, inSpace(space.id)) && spot.name === piece.spot;
    if (isOwnSpot && slides) return asItWas;
    const arrival = this.byItsRow(piece, spot);
    const choice = this.draft.rowChoices.get(piece.id);
    if (!isOwnSpot || !choice) return arrival;
    // No row is stored with a piece, so its own is known by the state that it shows.
    const state = componentOf(this.draft.now, piece.component).states[piece.state];
    const fitting =
      choice.rows[choice.counted]?.state === state ? -1 : choice.rows.findIndex((row) => row.state === state);
    const own = fitting < 0 ? choice.counted : fitting;
    this.draft.rowChoices.set(piece.id, { ...choice, counted: own, taken: options.row == null ? own : choice.taken });
    return options.row == null ? { ...asItWas, stays: true } : arrival;
  }

  /** Where the middle of its cell is, for a tile whose centre overhangs that. */
  private aimedAt(point: Point, overhang: Point | undefined): Point {
    return overhang ? nudged(point, [-overhang.x, -overhang.y], asRuled(this.draft.now).frameOf(this.space)) : point;
  }

  /** A spot that was asked for wins over a point that lies in another. */
  private isDroppedLoose(piece: PieceView, board: BoardView, spot: Spot, point: Point): boolean {
    const { now } = this.draft;
    return liesLoose(now, board, piece) && spot.name === spotNearest(now, this.space, board, piece, point)?.name;
  }

  private byItsRow(piece: PieceView, spot?: Spot): Arrival {
    const { draft, space, options } = this;
    const name = spot?.name ?? "";
    const rows = rowsAt(draft.now, space, name, piece);
    const alike = this.alike(piece, name);
    const counted = Math.min(alike.length, rows.length - 1);
    const taken = Math.min(options.row ?? counted, rows.length - 1);
    const row = rows[taken];
    if (row) draft.rowChoices.set(piece.id, { rows, counted, taken });
    const fromTheTop = row?.depth ? alike.map((id) => draft.current({ id })).sort((a, b) => b.z - a.z) : [];
    const own = (space.onTable && space.arrangement !== "bag" && row?.offset) || null;
    const offset = spot ? tidied({ x: spot.x + (own?.[0] ?? 0), y: spot.y + (own?.[1] ?? 0) }) : own;
    const under = fromTheTop.slice(0, row?.depth ?? 0).at(-1);
    return { spot: name, offset, row, along: this.along(piece, spot), under };
  }

  private keyFor(piece: PieceView, spot: string): string {
    return `${kindOf(this.draft.now, piece)} ${spot}`;
  }

  private alike(piece: PieceView, spot: string): readonly number[] {
    return this.there.get(this.keyFor(piece, spot)) ?? [];
  }

  private spotFor(piece: PieceView, board: BoardView, point: Point | undefined): Spot | undefined {
    const { draft, space, options } = this;
    const { now } = draft;
    if (options.spot != null) return spotNamed(space, options.spot);
    if (point) return spotNearest(now, space, board, piece, point);
    if (board.type === "track" && kindOf(now, piece) === "token") return spotNamed(space, "0");
    const key = piece.count ? -1 : piece.component;
    if (!this.vacancies.has(key)) {
      const wanted = draft.count(inSpace(space.id)) + this.expected;
      const spots = gridOf(board).spots(snapsTo(now, board, piece), usableIn(now, space, board), wanted);
      const taken = ({ name }: Spot) => this.alike(piece, name).length;
      this.vacancies.set(key, emptiestFirst(spots, taken));
    }
    return this.vacancies.get(key)?.next().value;
  }

  /** A piece lies along an edge with its longer side. */
  private along(piece: PieceView, spot: Spot | undefined): number | undefined {
    const { now } = this.draft;
    const { board, id } = this.space;
    if (spot?.kind === "edges") {
      const { width, height } = componentOf(now, topCard(now, piece).component);
      return (spot.angle + (height > width ? 90 : 0)) % 180;
    }
    return board && samePlace(piece, inSpace(id)) && gridOf(board).find(piece.spot)?.kind === "edges" ? 0 : undefined;
  }
}
