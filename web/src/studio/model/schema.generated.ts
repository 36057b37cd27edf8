// Written by `make generate` from the Python models. Do not edit.

export interface CardField {
  readonly key: string;
  readonly type?: "text" | "number" | "select" | "image";
  readonly column?: string | null;
  readonly options?: ReadonlyArray<string>;
  readonly label?: string | null;
  readonly private?: boolean;
}

export interface Roles {
  readonly key?: string | null;
  readonly title?: string | null;
  readonly art?: string | null;
  readonly type?: string | null;
  readonly count?: string | null;
}

export interface Keyword {
  readonly words: ReadonlyArray<string>;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly capitals?: boolean;
  readonly color?: string | null;
}

export interface Clause {
  readonly field: string;
  readonly op: "equals" | "notEquals" | "contains" | "lessThan" | "atMost" | "greaterThan" | "atLeast" | "empty" | "notEmpty";
  readonly value?: boolean | string | number | null;
}

export interface Binding {
  readonly text?: string | null;
  readonly field?: string | null;
  readonly image?: string | null;
  readonly live?: "delta" | "replace" | null;
  readonly counters?: ReadonlyArray<string>;
  readonly drawAs?: "number" | "tokens" | null;
  readonly minSize?: number;
  readonly maxSize?: number;
}

export interface Gradient {
  readonly colors: ReadonlyArray<string>;
  readonly angle?: number;
  readonly radial?: boolean;
}

export interface Stroke {
  readonly color?: string;
  readonly width?: number;
}

export interface Shadow {
  readonly color?: string;
  readonly offset?: readonly [number, number];
  readonly blur?: number;
}

export interface Region {
  readonly name?: string;
  readonly rect: readonly [number, number, number, number];
  readonly bind?: Binding;
  readonly face?: "front" | "back" | "both";
  readonly if?: ReadonlyArray<Clause>;
  readonly repeat?: string | null;
  readonly direction?: "row" | "column" | null;
  readonly gap?: number;
  readonly fit?: "cover" | "contain" | "stretch";
  readonly focus?: readonly [number, number] | string;
  readonly zoom?: number;
  readonly tint?: string | null;
  readonly background?: string | null;
  readonly gradient?: Gradient | null;
  readonly shape?: "rectangle" | "ellipse" | "hexagon" | "diamond" | "triangle" | "star" | "shield" | "banner";
  readonly radius?: number;
  readonly border?: Stroke | null;
  readonly padding?: readonly [number, number] | null;
  readonly rotation?: number;
  readonly opacity?: number;
  readonly font?: string;
  readonly size?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly capitals?: boolean;
  readonly color?: string | null;
  readonly outline?: Stroke | null;
  readonly shadow?: Shadow | null;
  readonly lineHeight?: number;
  readonly letterSpacing?: number;
  readonly align?: "left" | "center" | "right";
  readonly verticalAlign?: "top" | "middle" | "bottom";
  readonly visibleWhen?: "faceUp" | "countOnly" | "always" | null;
  readonly changedBy?: "scripts" | "host" | "owner" | "anySeat" | null;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  readonly group?: string;
}

export interface Layout {
  readonly name?: string;
  readonly components?: ReadonlyArray<string>;
  readonly types?: ReadonlyArray<string>;
  readonly match?: ReadonlyArray<Clause>;
  readonly background?: string | null;
  readonly landscape?: boolean;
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
  readonly keywords?: ReadonlyArray<Keyword>;
  readonly layouts?: ReadonlyArray<Layout>;
  readonly counters?: ReadonlyArray<Counter>;
  readonly attachments?: ReadonlyArray<Attachment>;
  readonly filters?: ReadonlyArray<Filter>;
  readonly formats?: ReadonlyArray<Format>;
}

/** What a setting is when the file leaves it out. */
export const DEFAULTS = {
  CardField: {"type": "text", "column": null, "options": [], "label": null, "private": false},
  Roles: {"key": null, "title": null, "art": null, "type": null, "count": null},
  Keyword: {"bold": true, "italic": false, "capitals": false, "color": null},
  Clause: {"value": null},
  Binding: {"text": null, "field": null, "image": null, "live": null, "counters": [], "drawAs": null, "minSize": 0, "maxSize": 0},
  Gradient: {"angle": 180, "radial": false},
  Stroke: {"color": "#000000", "width": 0.3},
  Shadow: {"color": "#00000099", "offset": [0.3, 0.3], "blur": 0},
  Region: {"name": "", "bind": {"text": null, "field": null, "image": null, "live": null, "counters": [], "drawAs": null, "minSize": 0.0, "maxSize": 0.0}, "face": "front", "if": [], "repeat": null, "direction": null, "gap": 0.5, "fit": "cover", "focus": [0.5, 0.5], "zoom": 1, "tint": null, "background": null, "gradient": null, "shape": "rectangle", "radius": 0, "border": null, "padding": null, "rotation": 0, "opacity": 1, "font": "sans", "size": 10, "bold": false, "italic": false, "capitals": false, "color": null, "outline": null, "shadow": null, "lineHeight": 1.2, "letterSpacing": 0, "align": "left", "verticalAlign": "top", "visibleWhen": null, "changedBy": null, "hidden": false, "locked": false, "group": ""},
  Layout: {"name": "", "components": [], "types": [], "match": [], "background": null, "landscape": false, "regions": []},
  Transfer: {},
  Counter: {"label": null, "art": null, "color": null, "anchor": "topRight", "offset": [0, 0], "max": 99, "stacking": "number", "visibleWhen": "faceUp", "changedBy": "host", "onFlip": "keep"},
  Attachment: {"name": "", "match": [], "hostMatch": [], "maxPerHost": 4, "overflow": "compress", "offset": [0, 0.15], "onHostFlip": "keep"},
  Filter: {"label": null},
  Section: {"min": 0, "max": null, "types": [], "space": null},
  Format: {"maxCopies": null, "sections": []},
  CardSchema: {"fields": [], "roles": {"key": null, "title": null, "art": null, "type": null, "count": null}, "cornerRounding": null, "icons": {}, "fonts": [], "keywords": [], "layouts": [], "counters": [], "attachments": [], "filters": [], "formats": []},
} as const;
