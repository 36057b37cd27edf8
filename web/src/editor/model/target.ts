/** What the editor works on: the game's files, or a running table. Both take the table's own commands. */

import type { Point } from "../../geometry/pose";
import type { Observable } from "../../platform/observable";
import type { Stage } from "../../table/stage/stage";
import type { Form, Place } from "../gameFile/form";

export interface Trashed {
  readonly label: string;
  readonly kind: "space" | "piece";
  restore(): void;
}

/** Two spaces that would overlap with some number of players. */
export interface Misfit {
  readonly label: string;
  readonly outlines: readonly (readonly Point[])[];
}

export interface Plan {
  readonly form: Form;
  /** Where in `form.game` each space of the picture is declared, by its id. A place ends with the space's name. */
  readonly spaces: ReadonlyMap<number, Place>;
  /** Where in `form.game` is the step that placed each piece, by its id. A running table has none. */
  readonly pieces: ReadonlyMap<number, Place>;
  readonly trash: readonly Trashed[];
  readonly misfit?: Misfit | undefined;
}

export interface EditTarget {
  readonly stage: Stage;
  readonly plan: Observable<Plan>;
  /** Asks before these spaces are trashed, if that needs asking and the command itself will not. */
  mayTrash?(spaces: readonly number[]): Promise<boolean>;
}
