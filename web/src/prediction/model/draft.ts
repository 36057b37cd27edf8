/**
 * A picture being altered by one predicted action, as the server's table/model/draft.py alters the table.
 *
 * A picture lists only the top of a pile or stack. When an action reaches into one, stand-ins like the top card fill it
 * up, so that the rules read as the server's do. `finish` takes out again whatever a picture would not list.
 */

import { cardsListedIn, countIn, piecesIn, rewritable, rewrite, spacesOn } from "../../protocol/contents";
import { componentOf, type Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { backUnderCover, coversBacks, isOfAKnownSet, passesFor } from "./backs";
import type { RowChoice } from "./landingRows";
import { inSpace, inside, type Place, placeKey, samePlace, seesFace, showsSpaces, spaceOf, veilAt } from "./places";
import { type Load, NONE_HELD } from "./riders";
import { Scene } from "./scene";

// The server's handles are whole numbers, so a fraction can never be mistaken for one.
const PROVISIONAL_STEP = 2 ** -20;
const STAND_IN_RANK_STEP = 2 ** -16;
const UNSEEN = { card: null, state: 0, details: null, whose: 0 } as const;

/** A piece that is predicted to appear. It cannot be acted on until the server has named it. */
export const isProvisional = (piece: PieceView): boolean => !Number.isInteger(piece.id);

export const provisionalId = (action: number, serial: number): number => action + serial * PROVISIONAL_STEP;

/** The server will refuse the action, or else only the server can know what it does. */
class Unforeseen extends Error {}

export function need(condition: unknown): asserts condition {
  if (!condition) throw new Unforeseen();
}

/** Null if there is nothing to show before the server answers. */
export function attempt<Outcome>(rule: () => Outcome): Outcome | null {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Unforeseen) return null;
    throw error;
  }
}

export class Draft {
  /** A new object after every change, so that nothing derived from an earlier one is taken for current. */
  now: Picture;
  /** Like the server's, it shows the table as it was until the action settles. */
  readonly scene: Scene;
  readonly written = new Set<number>();
  /** Written since the scene was last brought up to date: each piece as it was, and as it became. */
  readonly unsurveyed: PieceView[] = [];
  readonly putDown = new Set<number>();
  /** Piles and spaces whose top card left. */
  readonly uncovered = new Map<string, Place>();
  readonly loads: Load[] = [];
  /** Nothing can land on these or in their spaces. */
  readonly inMotion = new Set<number>();
  /** The card that each dissolved pile has become. */
  readonly heirs = new Map<number, number>();
  /** The places that something entered or left, and how many pieces each has gained. */
  readonly disturbed = new Map<string, { place: Place; gain: number }>();

  /** Those whose place in the scene has changed, be it only because a row shifted. */
  readonly moved = new Set<number>();
  /** The cards that were given a link. */
  readonly linked = new Set<number>();

  /** By piece, for those that took a landing row. */
  readonly rowChoices = new Map<number, RowChoice>();

  /** The places that the action has reached into. */
  readonly opened = new Map<string, Place>();

  private pieces: Map<number, PieceView> | undefined;

  /** Each piece as it was last seen, in case the action turns it down and then up again. */
  private readonly lastSeen = new Map<number, PieceView>();
  /** Each new piece as it was made. */
  private readonly made = new Map<number, PieceView>();
  private serial = 0;
  private heedsHolds = true;

  constructor(
    readonly before: Picture,
    private readonly action: number,
    /** Pieces in other people's grips. */
    readonly held = NONE_HELD,
  ) {
    this.now = before;
    this.scene = new Scene(before);
  }

  current({ id }: Pick<PieceView, "id">): PieceView {
    const piece = this.now.pieces.get(id);
    need(piece);
    return piece;
  }

  /** A pile's own `count` stays as it was until the draft is finished. */
  count(place: Place): number {
    const before = place.pile ? (this.before.pieces.get(place.pile)?.count ?? 0) : countIn(this.before, place.space);
    return before + (this.disturbed.get(placeKey(place))?.gain ?? 0);
  }

  /** From the bottom, with stand-ins for covered cards. The list changes as the draft does. */
  members(place: Place): readonly PieceView[] {
    this.open(place);
    return this.listed(place);
  }

  listed({ space, pile }: Place): readonly PieceView[] {
    return pile ? cardsListedIn(this.now, pile) : piecesIn(this.now, space);
  }

  /** These pieces with each pile opened out, bottom first. */
  cardsIn(pieces: readonly PieceView[]): PieceView[] {
    return pieces.flatMap((piece) => (piece.count ? this.members(inside(piece)) : [piece]));
  }

  /** Whether a space's piece still has that face up, and lies where it shows. */
  inPlay(space: SpaceOutline | undefined): boolean {
    if (!space?.on) return true;
    const bearer = this.now.pieces.get(space.on);
    const atFirst = this.before.pieces.get(space.on) ?? this.made.get(space.on);
    if (!bearer || bearer.link || bearer.faceUp !== atFirst?.faceUp) return false;
    return showsSpaces(this.now, bearer) && this.inPlay(spaceOf(this.now, bearer));
  }

  update(piece: PieceView, fields: Partial<PieceView>): PieceView {
    need(!this.heedsHolds || ![piece.id, piece.pile, fields.pile ?? 0].some((id) => this.held.has(id)));
    return this.updateDespiteHolds(piece, fields);
  }

  despiteHolds(rule: () => void): void {
    this.heedsHolds = false;
    rule();
    this.heedsHolds = true;
  }

  updateDespiteHolds(piece: PieceView, fields: Partial<PieceView>): PieceView {
    const old = this.current(piece);
    // Stand-ins take after the top card as it was.
    if (fields.faceUp !== undefined) this.open(old);
    if (old.card !== null) this.lastSeen.set(old.id, old);
    const { component, card, state, details, whose, back: own } = this.lastSeen.get(old.id) ?? old;
    const back = seesFace(this.now, { ...old, ...fields }) ? own : old.back;
    return this.write(old, { ...old, component, back, card, state, details, whose, ...fields });
  }

  /** A new piece like this one, with empty copies of the spaces on it. */
  create(model: PieceView): PieceView {
    const piece = { ...model, id: this.newId() };
    this.made.set(piece.id, piece);
    if (piece.card !== null) this.lastSeen.set(piece.id, piece);
    const spaces = model.id ? spacesOn(this.now, model.id) : [];
    this.putSpaces(
      spaces.map((space) => {
        const id = this.newId();
        return { ...space, id, on: piece.id, veil: space.veil === space.id ? id : space.veil };
      }),
    );
    return this.write(undefined, piece);
  }

  remove(piece: PieceView): void {
    const old = this.current(piece);
    this.note(old, -1);
    this.store(old.id, undefined);
  }

  /** Changes the picture with no consequences. */
  store(id: number, piece: PieceView | undefined): void {
    this.pieces ??= rewritable(this.before.pieces);
    rewrite(this.pieces, id, piece);
    this.now = { ...this.now, pieces: this.pieces };
  }

  private write(old: PieceView | undefined, wanted: PieceView): PieceView {
    const piece = this.asShown(wanted, old);
    const moves = !old || !samePlace(old, piece);
    if (old) this.note(old, moves ? -1 : 0);
    this.note(piece, moves ? 1 : 0);
    this.store(piece.id, piece);
    if (old && old.link !== piece.link) {
      for (const link of [old.link, piece.link]) if (link) this.written.add(link.host);
      if (piece.link) this.linked.add(piece.id);
    }
    if (old && old.space !== piece.space) {
      for (const card of [...this.listed(inside(piece))]) this.update(card, { space: piece.space });
      this.passVeilOn(piece, veilAt(this.now, old));
    }
    return piece;
  }

  private note(piece: PieceView, gain: number): void {
    this.written.add(piece.id);
    if (piece.pile) this.written.add(piece.pile);
    this.unsurveyed.push(piece);
    if (!gain) return;
    this.open(piece);
    const key = placeKey(piece);
    this.disturbed.set(key, { place: piece, gain: gain + (this.disturbed.get(key)?.gain ?? 0) });
  }

  /** Pieces without a catalogue are all alike, so their faces need not wait. */
  private asShown(piece: PieceView, cameFrom: Place = piece): PieceView {
    if (piece.count) return piece;
    if (!this.now.welcome.allSeeing && !seesFace(this.now, piece)) {
      const isCovered = piece.back && (coversBacks(this.now, piece) || coversBacks(this.now, cameFrom));
      const back = isCovered ? backUnderCover(this.now, piece) : piece.back;
      const component = passesFor(this.now, { ...piece, back });
      // Which marks show on the back of a card that has just turned down is the server's to tell.
      return {
        ...piece,
        ...UNSEEN,
        component,
        back,
        marks: piece.card === null ? piece.marks : null,
      };
    }
    const isPlain = componentOf(this.now, piece.component).front && isOfAKnownSet(this.now, piece);
    return piece.card === null && isPlain ? { ...piece, card: "" } : piece;
  }

  private open(place: Place): void {
    const key = placeKey(place);
    if (this.opened.has(key)) return;
    this.opened.set(key, place);
    const [top] = this.listed(place);
    if (!top || !(place.pile || spaceOf(this.now, place)?.arrangement === "stack")) return;
    for (let below = this.count(place) - this.listed(place).length; below > 0; below--) {
      const z = top.z - below * STAND_IN_RANK_STEP;
      const unknown = { ...top, ...UNSEEN, locked: false, on: [], marks: null, back: 0 };
      const standIn = this.asShown({ ...unknown, component: passesFor(this.now, unknown), id: this.newId(), z });
      this.store(standIn.id, standIn);
    }
  }

  /** The spaces on a piece that have no veil of their own are behind the one that the piece is. */
  private passVeilOn(bearer: PieceView, left: number): void {
    const { veil = 0, view = "public", holder = 0, listed = true } = this.now.spaces.get(bearer.space) ?? {};
    if (veil === left) return;
    const inheriting = spacesOn(this.now, bearer.id).filter((space) => space.veil === left);
    this.putSpaces(inheriting.map((space) => ({ ...space, veil, view, holder, listed })));
    for (const { id } of inheriting) for (const member of this.listed(inSpace(id))) this.passVeilOn(member, left);
  }

  private putSpaces(changed: readonly SpaceOutline[]): void {
    if (!changed.length) return;
    const spaces = new Map(this.now.spaces);
    for (const space of changed) spaces.set(space.id, space);
    this.now = { ...this.now, spaces };
  }

  private newId(): number {
    return provisionalId(this.action, ++this.serial);
  }
}
