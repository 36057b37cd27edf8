/** Where the keyboard is in the table's outline. It follows the table only from `wake` to `rest`. */

import { Observable } from "../platform/observable";
import { bringIntoView } from "../table/stage/focus";
import { remembering, type Stage } from "../table/stage/stage";
import { type Branch, outlineOf } from "./outline";

export interface Row {
  readonly branch: Branch;
  readonly parent: Row | null;
  readonly level: number;
  /** Among its siblings, from 0. */
  readonly index: number;
  readonly siblings: number;
  readonly isOpen: boolean;
}

interface Walk {
  /** All that no closed branch hides. None while it rests. */
  readonly rows: readonly Row[];
  readonly at: number;
  /** It has been woken at least once. */
  readonly used: boolean;
}

function pathTo(branches: readonly Branch[], key: string): Branch[] | null {
  for (const branch of branches) {
    const rest = branch.key === key ? [] : pathTo(branch.children, key);
    if (rest) return [branch, ...rest];
  }
  return null;
}

/** The thing itself wherever it is now; failing that, whatever has taken its place; failing that, what held it. */
function successor(roots: readonly Branch[], row: Row | null): Branch[] {
  if (!row) return roots.slice(0, 1);
  const same = pathTo(roots, row.branch.key);
  if (same) return same;
  const above = row.parent ? successor(roots, row.parent) : [];
  const siblings = above.at(-1)?.children ?? roots;
  const next = siblings[row.index] ?? siblings.at(-1);
  return next ? [...above, next] : above;
}

export class TreeCursor extends Observable<Walk> {
  private readonly open = new Set<string>();
  private last: Row | null = null;
  private release: (() => void) | null = null;
  private shown: readonly Branch[] = [];
  private readonly roots = remembering(
    () => [this.stage.picture, this.stage.client.state.roster],
    () => outlineOf(this.stage),
  );

  constructor(private readonly stage: Stage) {
    super({ rows: [], at: 0, used: false });
  }

  get row(): Row | undefined {
    return this.state.rows[this.state.at];
  }

  wake(): void {
    if (this.release) return;
    this.release = this.stage.client.subscribe(() => this.roots() === this.shown || this.follow());
    if (this.last) this.show(successor(this.roots(), this.last));
    else this.toHand();
    this.reveal();
  }

  rest(): void {
    this.release?.();
    this.release = null;
    this.update({ rows: [], at: 0 });
    this.stage.interaction.update({ focus: null });
  }

  /** To the first card in it. With no hand, to the first place. */
  toHand(): void {
    const [first] = this.roots();
    const isHand = this.stage.picture.spaces.get(first?.thing.space ?? 0)?.role === "hand";
    if (first) this.show([first, ...(isHand ? first.children.slice(0, 1) : [])]);
    this.reveal();
  }

  goTo(row: Row | null | undefined): void {
    if (!row) return;
    this.stand(this.state.rows, this.state.rows.indexOf(row));
    this.reveal();
  }

  setOpen({ branch }: Row, isOpen: boolean): void {
    if (isOpen) this.open.add(branch.key);
    else this.open.delete(branch.key);
    this.show(pathTo(this.roots(), branch.key) ?? []);
  }

  /** The view goes after a piece that this player has moved, but holds still for what others do. */
  private follow(): void {
    this.show(successor(this.roots(), this.last));
    if (this.stage.client.state.unanswered) this.reveal();
  }

  private reveal(): void {
    if (this.row) bringIntoView(this.stage, this.row.branch.thing);
  }

  private show(path: readonly Branch[]): void {
    for (const { key } of path.slice(0, -1)) this.open.add(key);
    const rows: Row[] = [];
    const list = (branches: readonly Branch[], parent: Row | null) => {
      for (const [index, branch] of branches.entries()) {
        const isOpen = this.open.has(branch.key) && branch.children.length > 0;
        const row = { branch, parent, level: (parent?.level ?? 0) + 1, index, siblings: branches.length, isOpen };
        rows.push(row);
        if (isOpen) list(branch.children, row);
      }
    };
    this.shown = this.roots();
    list(this.shown, null);
    const at = rows.findIndex(({ branch }) => branch === path.at(-1));
    this.stand(rows, at);
  }

  private stand(rows: readonly Row[], at: number): void {
    this.last = rows[at] ?? null;
    this.update({ rows, at, used: true });
    this.stage.interaction.update({ focus: this.last?.branch.thing ?? null });
  }
}
