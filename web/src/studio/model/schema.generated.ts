// Written by `make generate` from the Python models. Do not edit.

export interface CardField {
  readonly key: string;
  readonly type?: "text" | "number" | "select";
  readonly column?: string | null;
  readonly options?: ReadonlyArray<string>;
  readonly label?: string | null;
}

export interface Roles {
  readonly key?: string | null;
  readonly title?: string | null;
  readonly art?: string | null;
  readonly type?: string | null;
  readonly count?: string | null;
}

export interface Clause {
  readonly field: string;
  readonly op: "equals" | "contains";
  readonly value: boolean | string | number;
}

export interface Binding {
  readonly text?: string | null;
  readonly field?: string | null;
  readonly live?: "delta" | "replace" | null;
  readonly counters?: ReadonlyArray<string>;
  readonly drawAs?: "number" | "tokens" | null;
  readonly minSize?: number;
  readonly maxSize?: number;
}

export interface Region {
  readonly name?: string;
  readonly rect: readonly [number, number, number, number];
  readonly bind: Binding;
  readonly face?: "front" | "back" | "both";
  readonly font?: "sans" | "serif";
  readonly size?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly color?: string | null;
  readonly background?: string | null;
  readonly align?: "left" | "center" | "right";
  readonly verticalAlign?: "top" | "middle" | "bottom";
  readonly visibleWhen?: "faceUp" | "countOnly" | "always" | null;
  readonly changedBy?: "scripts" | "host" | "owner" | "anySeat" | null;
}

export interface Layout {
  readonly name?: string;
  readonly types?: ReadonlyArray<string>;
  readonly match?: ReadonlyArray<Clause>;
  readonly background?: string | null;
  readonly regions?: ReadonlyArray<Region>;
}

export interface Transfer {
  readonly transfer: string;
}

export interface Counter {
  readonly key: string;
  readonly label?: string | null;
  readonly art?: string | null;
  readonly color?: string | null;
  readonly anchor?: "topLeft" | "top" | "topRight" | "left" | "centre" | "right" | "bottomLeft" | "bottom" | "bottomRight";
  readonly offset?: readonly [number, number];
  readonly max?: number;
  readonly stacking?: "number" | "row" | "column";
  readonly visibleWhen?: "faceUp" | "countOnly" | "always";
  readonly changedBy?: "scripts" | "host" | "owner" | "anySeat";
  readonly onFlip?: "keep" | "clear" | Transfer;
}

export interface Attachment {
  readonly name?: string;
  readonly match?: ReadonlyArray<Clause>;
  readonly hostMatch?: ReadonlyArray<Clause>;
  readonly maxPerHost?: number;
  readonly overflow?: "compress" | "hide" | "refuse";
  readonly offset?: readonly [number, number];
  readonly onHostFlip?: "keep" | "detach";
}

export interface Filter {
  readonly field: string;
  readonly label?: string | null;
}

export interface Section {
  readonly name: string;
  readonly min?: number;
  readonly max?: number | null;
  readonly types?: ReadonlyArray<string>;
  readonly space?: string | null;
}

export interface Format {
  readonly name: string;
  readonly maxCopies?: number | null;
  readonly sections?: ReadonlyArray<Section>;
}

export interface CardSchema {
  readonly format: 1;
  readonly fields?: ReadonlyArray<CardField>;
  readonly roles?: Roles;
  readonly cornerRounding?: number | null;
  readonly icons?: Readonly<Record<string, string>>;
  readonly fonts?: ReadonlyArray<string>;
  readonly layouts?: ReadonlyArray<Layout>;
  readonly counters?: ReadonlyArray<Counter>;
  readonly attachments?: ReadonlyArray<Attachment>;
  readonly filters?: ReadonlyArray<Filter>;
  readonly formats?: ReadonlyArray<Format>;
}

/** What a setting is when the file leaves it out. */
export const DEFAULTS = {
  CardField: {"type": "text", "column": null, "options": [], "label": null},
  Roles: {"key": null, "title": null, "art": null, "type": null, "count": null},
  Clause: {},
  Binding: {"text": null, "field": null, "live": null, "counters": [], "drawAs": null, "minSize": 0, "maxSize": 0},
  Region: {"name": "", "face": "front", "font": "sans", "size": 10, "bold": false, "italic": false, "color": null, "background": null, "align": "left", "verticalAlign": "top", "visibleWhen": null, "changedBy": null},
  Layout: {"name": "", "types": [], "match": [], "background": null, "regions": []},
  Transfer: {},
  Counter: {"label": null, "art": null, "color": null, "anchor": "topRight", "offset": [0, 0], "max": 99, "stacking": "number", "visibleWhen": "faceUp", "changedBy": "host", "onFlip": "keep"},
  Attachment: {"name": "", "match": [], "hostMatch": [], "maxPerHost": 4, "overflow": "compress", "offset": [0, 0.15], "onHostFlip": "keep"},
  Filter: {"label": null},
  Section: {"min": 0, "max": null, "types": [], "space": null},
  Format: {"maxCopies": null, "sections": []},
  CardSchema: {"fields": [], "roles": {"key": null, "title": null, "art": null, "type": null, "count": null}, "cornerRounding": null, "icons": {}, "fonts": [], "layouts": [], "counters": [], "attachments": [], "filters": [], "formats": []},
} as const;
