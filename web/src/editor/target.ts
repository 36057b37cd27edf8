/** What the editor works on: the game's files, or a running table. Both take the table's own commands. */

import type { Observable } from "../observable";
import type { Stage } from "../table/stage";
import type { Form, Place } from "./form";

export interface Trashed {
  readonly label: string;
  readonly kind: "space" | "piece";
  restore(): void;
}

export interface Plan {
  readonly form: Form;
  /** Where in `form.game` each space of the picture is declared, by its id. A place ends with the space's name. */
  readonly spaces: ReadonlyMap<number, Place>;
  /** Where in `form.game` is the step that placed each piece, by its id. A running table has none. */
  readonly pieces: ReadonlyMap<number, Place>;
  readonly trash: readonly Trashed[];
}

export interface EditTarget {
  readonly stage: Stage;
  readonly plan: Observable<Plan>;
}
