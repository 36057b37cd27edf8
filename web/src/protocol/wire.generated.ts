// Written by `make generate` from the Python models. Do not edit.

import { BitSet } from "./bitSet";

/** A value as MessagePack delivers it. The server is trusted to send what its models say. */
type Raw = any;

function unknownTag(tag: Raw): never {
  throw new Error(`The server sent something of unknown type ${tag}.`);
}

export const PROTOCOL = 2;
export const ECHO = "echo";
export const MAX_NAME = 40;
export const MAX_CHAT = 1000;
export const MAX_LEAFED = 30;
export const MAX_LIST = 30000;
export const MAX_SELECTION = 2000;
export const MAX_WRITING = 4000;
export const MAX_SEATS = 12;
export const MAX_QUESTION = 200;
export const MAX_OPTION = 60;
export const MAX_OPTIONS = 20;
export const MAX_STROKE = 1000;
export const LOG_LENGTH = 200;
export const LINES_SPARED = 50;
export const NO_COMPONENT = -1;

export interface Slide {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

function decodeSlide(raw: Raw): Slide {
  return {
    id: raw[0],
    x: raw[1] / 100,
    y: raw[2] / 100,
    z: raw[3],
  };
}

export interface Line {
  readonly text: string;
  readonly seat: number;
  readonly notable: boolean;
  readonly isResult: boolean;
}

function decodeLine(raw: Raw): Line {
  return {
    text: raw[0],
    seat: (raw[1] ?? 0),
    notable: (raw[2] ?? false),
    isResult: (raw[3] ?? false),
  };
}

export interface Inlay {
  readonly component: number;
  readonly card: string | null;
  readonly state: number;
  readonly whose: number;
}

function decodeInlay(raw: Raw): Inlay {
  return {
    component: raw[0],
    card: raw[1],
    state: raw[2],
    whose: (raw[3] ?? 0),
  };
}

export interface InkView {
  readonly number: number;
  readonly stroke: ReadonlyArray<readonly [number, number]>;
  readonly size: number;
  readonly color: string;
}

function decodeInkView(raw: Raw): InkView {
  return {
    number: raw[0],
    stroke: raw[1].map((item: Raw) => [item[0] / 100, item[1] / 100]),
    size: raw[2] / 100,
    color: raw[3],
  };
}

export interface DetailsView {
  readonly value: number;
  readonly since: number;
  readonly seconds: number;
  readonly writing: ReadonlyArray<string>;
  readonly stroke: ReadonlyArray<readonly [number, number]>;
  readonly size: number;
  readonly color: string;
  readonly inside: number;
  readonly inlays: ReadonlyArray<Inlay>;
  readonly elapsed: number;
  readonly uses: number;
  readonly ink: ReadonlyArray<InkView>;
}

function decodeDetailsView(raw: Raw): DetailsView {
  return {
    value: (raw[0] ?? 0),
    since: (raw[1] ?? 0),
    seconds: (raw[2] ?? 0),
    writing: (raw[3] ?? []),
    stroke: (raw[4] ?? []).map((item: Raw) => [item[0] / 100, item[1] / 100]),
    size: (raw[5] ?? 0) / 100,
    color: (raw[6] ?? ""),
    inside: (raw[7] ?? 0),
    inlays: (raw[8] ?? []).map((item: Raw) => decodeInlay(item)),
    elapsed: (raw[9] ?? 0),
    uses: (raw[10] ?? 0),
    ink: (raw[11] ?? []).map((item: Raw) => decodeInkView(item)),
  };
}

export interface MarksView {
  readonly counters: ReadonlyArray<readonly [string, number]>;
  readonly values: ReadonlyArray<readonly [string, number | string, number]>;
  readonly tally: number;
  readonly yours: boolean;
}

function decodeMarksView(raw: Raw): MarksView {
  return {
    counters: raw[0],
    values: raw[1],
    tally: raw[2],
    yours: (raw[3] ?? false),
  };
}

export interface LinkView {
  readonly host: number;
  readonly slot: number;
  readonly rule: number;
}

function decodeLinkView(raw: Raw): LinkView {
  return {
    host: raw[0],
    slot: raw[1],
    rule: raw[2],
  };
}

export interface PieceView {
  readonly id: number;
  readonly component: number;
  readonly z: number;
  readonly x: number;
  readonly y: number;
  readonly card: string | null;
  readonly faceUp: boolean;
  readonly space: number;
  readonly rotation: number;
  readonly turn: number;
  readonly pile: number;
  readonly count: number;
  readonly exhausted: boolean;
  readonly locked: boolean;
  readonly flipNewTop: boolean;
  readonly state: number;
  readonly on: ReadonlyArray<number>;
  readonly details: DetailsView | null;
  readonly spot: string;
  readonly offset: readonly [number, number] | null;
  readonly marks: MarksView | null;
  readonly link: LinkView | null;
  readonly back: number;
  readonly whose: number;
}

function decodePieceView(raw: Raw): PieceView {
  return {
    id: raw[0],
    component: raw[1],
    z: raw[2],
    x: (raw[3] ?? 0) / 100,
    y: (raw[4] ?? 0) / 100,
    card: (raw[5] ?? null),
    faceUp: (raw[6] ?? false),
    space: (raw[7] ?? 0),
    rotation: (raw[8] ?? 0) / 100,
    turn: (raw[9] ?? 0) / 100,
    pile: (raw[10] ?? 0),
    count: (raw[11] ?? 0),
    exhausted: (raw[12] ?? false),
    locked: (raw[13] ?? false),
    flipNewTop: (raw[14] ?? false),
    state: (raw[15] ?? 0),
    on: (raw[16] ?? []),
    details: (raw[17] ?? null) === null ? null : decodeDetailsView((raw[17] ?? null)),
    spot: (raw[18] ?? ""),
    offset: (raw[19] ?? null) === null ? null : [(raw[19] ?? null)[0] / 100, (raw[19] ?? null)[1] / 100],
    marks: (raw[20] ?? null) === null ? null : decodeMarksView((raw[20] ?? null)),
    link: (raw[21] ?? null) === null ? null : decodeLinkView((raw[21] ?? null)),
    back: (raw[22] ?? 0),
    whose: (raw[23] ?? 0),
  };
}

export interface SpaceCount {
  readonly space: number;
  readonly count: number | null;
  readonly backs: ReadonlyArray<readonly [number, number]>;
  readonly total: number | null;
}

function decodeSpaceCount(raw: Raw): SpaceCount {
  return {
    space: raw[0],
    count: raw[1],
    backs: (raw[2] ?? []),
    total: (raw[3] ?? null),
  };
}

export interface LookView {
  readonly seat: number;
  readonly by: number;
  readonly kind: "peek" | "search" | "show" | "top";
  readonly count: number;
  readonly cards: ReadonlyArray<readonly [number, string]>;
  readonly holders: ReadonlyArray<number>;
}

function decodeLookView(raw: Raw): LookView {
  return {
    seat: raw[0],
    by: raw[1],
    kind: raw[2],
    count: raw[3],
    cards: (raw[4] ?? []),
    holders: (raw[5] ?? []),
  };
}

export interface RowView {
  readonly name: string;
  readonly faceUp: boolean | null;
  readonly rotation: number | null;
  readonly offset: readonly [number, number] | null;
  readonly depth: number | null;
  readonly state: string | null;
}

function decodeRowView(raw: Raw): RowView {
  return {
    name: raw[0],
    faceUp: raw[1],
    rotation: raw[2] === null ? null : raw[2] / 100,
    offset: raw[3] === null ? null : [raw[3][0] / 100, raw[3][1] / 100],
    depth: raw[4],
    state: raw[5],
  };
}

export interface CellView {
  readonly name: string;
  readonly label: string;
  readonly art: string | null;
  readonly color: string | null;
  readonly landing: ReadonlyArray<readonly [string, ReadonlyArray<RowView>]> | null;
}

function decodeCellView(raw: Raw): CellView {
  return {
    name: raw[0],
    label: raw[1],
    art: raw[2],
    color: raw[3],
    landing: raw[4] === null ? null : raw[4].map((item: Raw) => [item[0], item[1].map((item: Raw) => decodeRowView(item))]),
  };
}

export interface BoardView {
  readonly type: "graph" | "hex" | "map" | "square" | "track";
  readonly box: readonly [number, number];
  readonly origin: readonly [number, number];
  readonly cells: ReadonlyArray<readonly [number, number]>;
  readonly nodes: ReadonlyArray<readonly [string, number, number]>;
  readonly links: ReadonlyArray<readonly [number, number]>;
  readonly snap: ReadonlyArray<readonly [string, ReadonlyArray<"cells" | "edges" | "nodes" | "none">]>;
  readonly colors: ReadonlyArray<string>;
  readonly named: ReadonlyArray<CellView>;
  readonly outlines: ReadonlyArray<ReadonlyArray<readonly [number, number]>>;
  readonly isRound: boolean;
  readonly showsNames: boolean;
  readonly art: string | null;
}

function decodeBoardView(raw: Raw): BoardView {
  return {
    type: raw[0],
    box: [raw[1][0] / 100, raw[1][1] / 100],
    origin: [raw[2][0] / 100, raw[2][1] / 100],
    cells: raw[3],
    nodes: raw[4].map((item: Raw) => [item[0], item[1] / 100, item[2] / 100]),
    links: raw[5],
    snap: raw[6],
    colors: raw[7],
    named: raw[8].map((item: Raw) => decodeCellView(item)),
    outlines: (raw[9] ?? []).map((item: Raw) => item.map((item: Raw) => [item[0] / 100, item[1] / 100])),
    isRound: (raw[10] ?? false),
    showsNames: (raw[11] ?? false),
    art: (raw[12] ?? null),
  };
}

export interface SpaceOutline {
  readonly id: number;
  readonly name: string;
  readonly label: string;
  readonly seat: number;
  readonly perSeat: boolean;
  readonly playerArea: boolean;
  readonly onTable: boolean;
  readonly parent: number;
  readonly on: number;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly shape: "ellipse" | "hexagon" | "point" | "polygon" | "rectangle";
  readonly width: number;
  readonly height: number;
  readonly points: ReadonlyArray<readonly [number, number]>;
  readonly heart: readonly [number, number];
  readonly depth: number;
  readonly role: "discard" | "draw" | "generic" | "hand" | "play" | "supply";
  readonly arrangement: "bag" | "board" | "column" | "fan" | "free" | "grid" | "row" | "scatter" | "slot" | "stack";
  readonly gap: number;
  readonly align: "centre" | "start";
  readonly columns: number | null;
  readonly order: "append" | "asInserted" | "prepend";
  readonly rotate: "fit" | "follow" | "keep";
  readonly faceOnEnter: "auto" | "down" | "keep" | "up";
  readonly capacity: number | null;
  readonly advisory: boolean;
  readonly accepts: BitSet;
  readonly acceptsPiled: BitSet;
  readonly carryOnTop: boolean;
  readonly flipNewTop: boolean;
  readonly veil: number;
  readonly view: "othersOnly" | "owner" | "public" | "seats";
  readonly holder: number;
  readonly listed: boolean;
  readonly reachable: boolean;
  readonly peek: boolean;
  readonly search: boolean;
  readonly visible: boolean;
  readonly color: string | null;
  readonly drawOver: boolean;
  readonly fillOpacity: number;
  readonly landing: ReadonlyArray<readonly [string, ReadonlyArray<RowView>]>;
  readonly board: BoardView | null;
  readonly refillFrom: string | null;
  readonly rotationStep: number;
}

function decodeSpaceOutline(raw: Raw): SpaceOutline {
  return {
    id: raw[0],
    name: raw[1],
    label: raw[2],
    seat: raw[3],
    perSeat: raw[4],
    playerArea: raw[5],
    onTable: raw[6],
    parent: raw[7],
    on: raw[8],
    x: raw[9] / 100,
    y: raw[10] / 100,
    rotation: raw[11] / 100,
    shape: raw[12],
    width: raw[13] / 100,
    height: raw[14] / 100,
    points: raw[15].map((item: Raw) => [item[0] / 100, item[1] / 100]),
    heart: [raw[16][0] / 100, raw[16][1] / 100],
    depth: raw[17],
    role: raw[18],
    arrangement: raw[19],
    gap: raw[20] / 100,
    align: raw[21],
    columns: raw[22],
    order: raw[23],
    rotate: raw[24],
    faceOnEnter: raw[25],
    capacity: raw[26],
    advisory: raw[27],
    accepts: new BitSet(raw[28]),
    acceptsPiled: new BitSet(raw[29]),
    carryOnTop: raw[30],
    flipNewTop: raw[31],
    veil: raw[32],
    view: raw[33],
    holder: raw[34],
    listed: raw[35],
    reachable: raw[36],
    peek: raw[37],
    search: raw[38],
    visible: raw[39],
    color: raw[40],
    drawOver: raw[41],
    fillOpacity: raw[42],
    landing: (raw[43] ?? []).map((item: Raw) => [item[0], item[1].map((item: Raw) => decodeRowView(item))]),
    board: (raw[44] ?? null) === null ? null : decodeBoardView((raw[44] ?? null)),
    refillFrom: (raw[45] ?? null),
    rotationStep: (raw[46] ?? 0),
  };
}

export interface QuestionView {
  readonly id: number;
  readonly text: string;
  readonly options: ReadonlyArray<string>;
  readonly ofSeats: boolean;
  readonly anonymous: boolean;
  readonly waiting: ReadonlyArray<number>;
}

function decodeQuestionView(raw: Raw): QuestionView {
  return {
    id: raw[0],
    text: raw[1],
    options: (raw[2] ?? []),
    ofSeats: (raw[3] ?? false),
    anonymous: (raw[4] ?? false),
    waiting: (raw[5] ?? []),
  };
}

export interface Onlooker {
  readonly piece: number;
  readonly seat: number;
  readonly isSearching: boolean;
}

function decodeOnlooker(raw: Raw): Onlooker {
  return {
    piece: raw[0],
    seat: raw[1],
    isSearching: raw[2],
  };
}

export interface Patch {
  readonly type: "patch";
  readonly slides: ReadonlyArray<Slide>;
  readonly log: ReadonlyArray<Line>;
  readonly pieces: ReadonlyArray<PieceView>;
  readonly gone: ReadonlyArray<number>;
  readonly counts: ReadonlyArray<SpaceCount>;
  readonly looks: ReadonlyArray<LookView>;
  readonly looksEnded: ReadonlyArray<readonly [number, number]>;
  readonly spaces: ReadonlyArray<SpaceOutline>;
  readonly spacesGone: ReadonlyArray<number>;
  readonly turn: number | null;
  readonly questions: ReadonlyArray<QuestionView>;
  readonly questionsEnded: ReadonlyArray<number>;
  readonly onlookers: ReadonlyArray<Onlooker> | null;
  readonly cue: "" | "deal" | "flip" | "put" | "roll" | "shuffle";
}

function decodePatch(raw: Raw): Patch {
  return {
    type: "patch",
    slides: (raw[1] ?? []).map((item: Raw) => decodeSlide(item)),
    log: (raw[2] ?? []).map((item: Raw) => decodeLine(item)),
    pieces: (raw[3] ?? []).map((item: Raw) => decodePieceView(item)),
    gone: (raw[4] ?? []),
    counts: (raw[5] ?? []).map((item: Raw) => decodeSpaceCount(item)),
    looks: (raw[6] ?? []).map((item: Raw) => decodeLookView(item)),
    looksEnded: (raw[7] ?? []),
    spaces: (raw[8] ?? []).map((item: Raw) => decodeSpaceOutline(item)),
    spacesGone: (raw[9] ?? []),
    turn: (raw[10] ?? null),
    questions: (raw[11] ?? []).map((item: Raw) => decodeQuestionView(item)),
    questionsEnded: (raw[12] ?? []),
    onlookers: (raw[13] ?? null) === null ? null : (raw[13] ?? null).map((item: Raw) => decodeOnlooker(item)),
    cue: (raw[14] ?? "put"),
  };
}

export interface Done {
  readonly type: "done";
  readonly number: number;
}

function decodeDone(raw: Raw): Done {
  return {
    type: "done",
    number: raw[1],
  };
}

export interface Refusal {
  readonly type: "refusal";
  readonly number: number;
  readonly code: "conflict" | "full" | "held" | "locked" | "loop" | "no_access" | "not_accepted" | "not_allowed" | "not_enough" | "occupied" | "overlap" | "unknown_piece";
  readonly reason: string;
  readonly place: ReadonlyArray<string | number>;
  readonly retryIn: number;
}

function decodeRefusal(raw: Raw): Refusal {
  return {
    type: "refusal",
    number: raw[1],
    code: raw[2],
    reason: raw[3],
    place: (raw[4] ?? []),
    retryIn: (raw[5] ?? 0),
  };
}

export interface Box {
  readonly type: "box";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly color: string;
  readonly radius: number;
  readonly stroke: number;
}

function decodeBox(raw: Raw): Box {
  return {
    type: "box",
    x: raw[1] / 100,
    y: raw[2] / 100,
    width: raw[3] / 100,
    height: raw[4] / 100,
    color: raw[5],
    radius: (raw[6] ?? 0) / 100,
    stroke: (raw[7] ?? 0) / 100,
  };
}

export interface Text {
  readonly type: "text";
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly size: number;
  readonly width: number;
  readonly color: string;
  readonly font: number;
  readonly own: string;
  readonly spacing: number;
  readonly rtl: boolean;
}

function decodeText(raw: Raw): Text {
  return {
    type: "text",
    x: raw[1] / 100,
    y: raw[2] / 100,
    text: raw[3],
    size: raw[4] / 100,
    width: raw[5] / 100,
    color: raw[6],
    font: (raw[7] ?? 0),
    own: (raw[8] ?? ""),
    spacing: (raw[9] ?? 0),
    rtl: (raw[10] ?? false),
  };
}

export interface Halo {
  readonly type: "halo";
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly size: number;
  readonly width: number;
  readonly color: string;
  readonly font: number;
  readonly own: string;
  readonly spacing: number;
  readonly rtl: boolean;
  readonly spread: number;
  readonly blur: number;
}

function decodeHalo(raw: Raw): Halo {
  return {
    type: "halo",
    x: raw[1] / 100,
    y: raw[2] / 100,
    text: raw[3],
    size: raw[4] / 100,
    width: raw[5] / 100,
    color: raw[6],
    font: (raw[7] ?? 0),
    own: (raw[8] ?? ""),
    spacing: (raw[9] ?? 0),
    rtl: (raw[10] ?? false),
    spread: (raw[11] ?? 0) / 100,
    blur: (raw[12] ?? 0) / 100,
  };
}

export interface Picture {
  readonly type: "picture";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly art: string;
  readonly word: string;
  readonly whole: readonly [number, number, number, number] | null;
  readonly tint: string;
}

function decodePicture(raw: Raw): Picture {
  return {
    type: "picture",
    x: raw[1] / 100,
    y: raw[2] / 100,
    width: raw[3] / 100,
    height: raw[4] / 100,
    art: raw[5],
    word: (raw[6] ?? ""),
    whole: (raw[7] ?? null) === null ? null : [(raw[7] ?? null)[0] / 100, (raw[7] ?? null)[1] / 100, (raw[7] ?? null)[2] / 100, (raw[7] ?? null)[3] / 100],
    tint: (raw[8] ?? ""),
  };
}

export interface Oval {
  readonly type: "oval";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly color: string;
  readonly stroke: number;
}

function decodeOval(raw: Raw): Oval {
  return {
    type: "oval",
    x: raw[1] / 100,
    y: raw[2] / 100,
    width: raw[3] / 100,
    height: raw[4] / 100,
    color: raw[5],
    stroke: (raw[6] ?? 0) / 100,
  };
}

export interface Polygon {
  readonly type: "polygon";
  readonly points: ReadonlyArray<readonly [number, number]>;
  readonly color: string;
  readonly stroke: number;
}

function decodePolygon(raw: Raw): Polygon {
  return {
    type: "polygon",
    points: raw[1].map((item: Raw) => [item[0] / 100, item[1] / 100]),
    color: raw[2],
    stroke: (raw[3] ?? 0) / 100,
  };
}

export interface Shading {
  readonly type: "shading";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colors: ReadonlyArray<string>;
  readonly start: readonly [number, number];
  readonly end: readonly [number, number] | null;
}

function decodeShading(raw: Raw): Shading {
  return {
    type: "shading",
    x: raw[1] / 100,
    y: raw[2] / 100,
    width: raw[3] / 100,
    height: raw[4] / 100,
    colors: raw[5],
    start: [raw[6][0] / 100, raw[6][1] / 100],
    end: (raw[7] ?? null) === null ? null : [(raw[7] ?? null)[0] / 100, (raw[7] ?? null)[1] / 100],
  };
}

export interface GroupStart {
  readonly type: "groupStart";
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly opacity: number;
  readonly clip: Box | Oval | Polygon | null;
  readonly mirrored: boolean;
}

function decodeGroupStart(raw: Raw): GroupStart {
  return {
    type: "groupStart",
    x: raw[1] / 100,
    y: raw[2] / 100,
    rotation: (raw[3] ?? 0),
    opacity: (raw[4] ?? 1),
    clip: (raw[5] ?? null) === null ? null : (raw[5] ?? null)[0] === 0 ? decodeBox((raw[5] ?? null)) : (raw[5] ?? null)[0] === 3 ? decodeOval((raw[5] ?? null)) : (raw[5] ?? null)[0] === 4 ? decodePolygon((raw[5] ?? null)) : unknownTag((raw[5] ?? null)[0]),
    mirrored: (raw[6] ?? false),
  };
}

export interface GroupEnd {
  readonly type: "groupEnd";
}

function decodeGroupEnd(_raw: Raw): GroupEnd {
  return {
    type: "groupEnd",
  };
}

export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly color: string;
  readonly holds: "number" | "text" | "tick";
}

function decodeSlot(raw: Raw): Slot {
  return {
    x: raw[0] / 100,
    y: raw[1] / 100,
    width: raw[2] / 100,
    height: raw[3] / 100,
    size: raw[4] / 100,
    color: raw[5],
    holds: (raw[6] ?? "text"),
  };
}

export interface Effect {
  readonly x: number;
  readonly y: number;
  readonly color: string;
  readonly spread: number;
  readonly blur: number;
}

function decodeEffect(raw: Raw): Effect {
  return {
    x: raw[0] / 100,
    y: raw[1] / 100,
    color: raw[2],
    spread: (raw[3] ?? 0) / 100,
    blur: (raw[4] ?? 0) / 100,
  };
}

export interface LiveText {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly color: string;
  readonly font: number;
  readonly align: "center" | "left" | "right";
  readonly verticalAlign: "bottom" | "middle" | "top";
  readonly name: string;
  readonly printed: string;
  readonly rotation: number;
  readonly opacity: number;
  readonly own: string;
  readonly spacing: number;
  readonly effects: ReadonlyArray<Effect>;
  readonly items: ReadonlyArray<Text | Halo | Picture>;
}

function decodeLiveText(raw: Raw): LiveText {
  return {
    x: raw[0] / 100,
    y: raw[1] / 100,
    width: raw[2] / 100,
    height: raw[3] / 100,
    size: raw[4] / 100,
    color: raw[5],
    font: raw[6],
    align: raw[7],
    verticalAlign: raw[8],
    name: raw[9],
    printed: raw[10],
    rotation: (raw[11] ?? 0),
    opacity: (raw[12] ?? 1),
    own: (raw[13] ?? ""),
    spacing: (raw[14] ?? 0),
    effects: (raw[15] ?? []).map((item: Raw) => decodeEffect(item)),
    items: (raw[16] ?? []).map((item: Raw) => item[0] === 1 ? decodeText(item) : item[0] === 8 ? decodeHalo(item) : item[0] === 2 ? decodePicture(item) : unknownTag(item[0])),
  };
}

export interface TokenArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly counters: ReadonlyArray<string>;
  readonly smallest: number;
  readonly largest: number;
  readonly color: string | null;
}

function decodeTokenArea(raw: Raw): TokenArea {
  return {
    x: raw[0] / 100,
    y: raw[1] / 100,
    width: raw[2] / 100,
    height: raw[3] / 100,
    counters: raw[4],
    smallest: raw[5] / 100,
    largest: raw[6] / 100,
    color: raw[7],
  };
}

export interface Face {
  readonly width: number;
  readonly height: number;
  readonly paper: string;
  readonly items: ReadonlyArray<Box | Text | Halo | Picture | Oval | Polygon | Shading | GroupStart | GroupEnd>;
  readonly slots: ReadonlyArray<Slot>;
  readonly live: ReadonlyArray<LiveText>;
  readonly tokenAreas: ReadonlyArray<TokenArea>;
  readonly cut: ReadonlyArray<readonly [number, number]>;
}

function decodeFace(raw: Raw): Face {
  return {
    width: raw[0] / 100,
    height: raw[1] / 100,
    paper: raw[2],
    items: (raw[3] ?? []).map((item: Raw) => item[0] === 0 ? decodeBox(item) : item[0] === 1 ? decodeText(item) : item[0] === 8 ? decodeHalo(item) : item[0] === 2 ? decodePicture(item) : item[0] === 3 ? decodeOval(item) : item[0] === 4 ? decodePolygon(item) : item[0] === 5 ? decodeShading(item) : item[0] === 6 ? decodeGroupStart(item) : item[0] === 7 ? decodeGroupEnd(item) : unknownTag(item[0])),
    slots: (raw[4] ?? []).map((item: Raw) => decodeSlot(item)),
    live: (raw[5] ?? []).map((item: Raw) => decodeLiveText(item)),
    tokenAreas: (raw[6] ?? []).map((item: Raw) => decodeTokenArea(item)),
    cut: (raw[7] ?? []).map((item: Raw) => [item[0] / 100, item[1] / 100]),
  };
}

export interface CardFace {
  readonly component: number;
  readonly card: string;
  readonly state: number;
  readonly name: string;
  readonly face: Face;
  readonly blank: boolean;
  readonly cornerRounding: number | null;
  readonly attaches: ReadonlyArray<number>;
  readonly hosts: ReadonlyArray<number>;
  readonly row: number;
}

function decodeCardFace(raw: Raw): CardFace {
  return {
    component: raw[0],
    card: raw[1],
    state: raw[2],
    name: raw[3],
    face: decodeFace(raw[4]),
    blank: (raw[5] ?? false),
    cornerRounding: (raw[6] ?? null),
    attaches: (raw[7] ?? []),
    hosts: (raw[8] ?? []),
    row: (raw[9] ?? -1),
  };
}

export interface RewrittenFace {
  readonly component: number;
  readonly card: string | null;
  readonly state: number;
  readonly values: ReadonlyArray<readonly [string, number | string]>;
  readonly face: Face;
}

function decodeRewrittenFace(raw: Raw): RewrittenFace {
  return {
    component: raw[0],
    card: raw[1],
    state: raw[2],
    values: raw[3],
    face: decodeFace(raw[4]),
  };
}

export interface Faces {
  readonly type: "faces";
  readonly faces: ReadonlyArray<CardFace>;
  readonly rewritten: ReadonlyArray<RewrittenFace>;
}

function decodeFaces(raw: Raw): Faces {
  return {
    type: "faces",
    faces: raw[1].map((item: Raw) => decodeCardFace(item)),
    rewritten: (raw[2] ?? []).map((item: Raw) => decodeRewrittenFace(item)),
  };
}

export interface ComponentView {
  readonly name: string;
  readonly label: string;
  readonly kind: "annotation" | "bag" | "book" | "bowl" | "button" | "card" | "counter" | "die" | "scorepad" | "sheet" | "sleeve" | "tile" | "timer" | "token";
  readonly form: "block" | "disc" | "hexagon" | "image" | "pawn" | "rectangle" | "ring";
  readonly width: number;
  readonly height: number;
  readonly cornerRounding: number;
  readonly back: Face;
  readonly front: Face | null;
  readonly twoSided: boolean;
  readonly states: ReadonlyArray<string>;
  readonly fields: ReadonlyArray<string>;
  readonly counting: readonly [number, number, number];
  readonly browsable: boolean;
  readonly passesFor: number | null;
  readonly backArtInStacks: boolean;
  readonly seatColored: boolean;
  readonly rows: ReadonlyArray<string>;
  readonly rotationStep: number;
  readonly span: readonly [number, number] | null;
}

function decodeComponentView(raw: Raw): ComponentView {
  return {
    name: raw[0],
    label: raw[1],
    kind: raw[2],
    form: raw[3],
    width: raw[4] / 100,
    height: raw[5] / 100,
    cornerRounding: raw[6],
    back: decodeFace(raw[7]),
    front: raw[8] === null ? null : decodeFace(raw[8]),
    twoSided: raw[9],
    states: raw[10],
    fields: raw[11],
    counting: raw[12],
    browsable: (raw[13] ?? false),
    passesFor: (raw[14] ?? null),
    backArtInStacks: (raw[15] ?? false),
    seatColored: (raw[16] ?? false),
    rows: (raw[17] ?? []),
    rotationStep: (raw[18] ?? 0),
    span: (raw[19] ?? null),
  };
}

export interface CounterView {
  readonly name: string;
  readonly label: string;
  readonly changedBy: "anySeat" | "host" | "owner" | "scripts";
  readonly most: number;
  readonly art: string | null;
  readonly color: string;
  readonly anchor: "bottom" | "bottomLeft" | "bottomRight" | "centre" | "left" | "right" | "top" | "topLeft" | "topRight";
  readonly offset: readonly [number, number];
  readonly stacking: "column" | "number" | "row";
  readonly shownOnBacks: boolean;
}

function decodeCounterView(raw: Raw): CounterView {
  return {
    name: raw[0],
    label: raw[1],
    changedBy: raw[2],
    most: raw[3],
    art: raw[4],
    color: raw[5],
    anchor: raw[6],
    offset: raw[7],
    stacking: raw[8],
    shownOnBacks: raw[9],
  };
}

export interface LiveFieldView {
  readonly name: string;
  readonly label: string;
  readonly changedBy: "anySeat" | "host" | "owner" | "scripts";
  readonly kind: "delta" | "replace";
}

function decodeLiveFieldView(raw: Raw): LiveFieldView {
  return {
    name: raw[0],
    label: raw[1],
    changedBy: raw[2],
    kind: raw[3],
  };
}

export interface AttachmentView {
  readonly anyCard: boolean;
  readonly anyHost: boolean;
  readonly most: number;
  readonly overflow: "compress" | "hide" | "refuse";
  readonly offset: readonly [number, number];
  readonly detachesOnFlip: boolean;
}

function decodeAttachmentView(raw: Raw): AttachmentView {
  return {
    anyCard: raw[0],
    anyHost: raw[1],
    most: raw[2],
    overflow: raw[3],
    offset: raw[4],
    detachesOnFlip: raw[5],
  };
}

export interface CardRules {
  readonly counters: ReadonlyArray<CounterView>;
  readonly live: ReadonlyArray<LiveFieldView>;
  readonly attachments: ReadonlyArray<AttachmentView>;
}

function decodeCardRules(raw: Raw): CardRules {
  return {
    counters: raw[0].map((item: Raw) => decodeCounterView(item)),
    live: raw[1].map((item: Raw) => decodeLiveFieldView(item)),
    attachments: raw[2].map((item: Raw) => decodeAttachmentView(item)),
  };
}

export interface Welcome {
  readonly type: "welcome";
  readonly person: number;
  readonly seat: number;
  readonly host: boolean;
  readonly allSeeing: boolean;
  readonly game: string;
  readonly width: number;
  readonly height: number;
  readonly grid: number;
  readonly felt: string;
  readonly components: ReadonlyArray<ComponentView>;
  readonly rules: string;
  readonly rulesArt: ReadonlyArray<readonly [string, string]>;
  readonly cardRules: CardRules;
  readonly fonts: ReadonlyArray<string>;
  readonly colors: ReadonlyArray<number>;
  readonly art: string | null;
  readonly seats: number;
  readonly mayEdit: boolean;
}

function decodeWelcome(raw: Raw): Welcome {
  return {
    type: "welcome",
    person: raw[1],
    seat: raw[2],
    host: raw[3],
    allSeeing: raw[4],
    game: raw[5],
    width: raw[6] / 100,
    height: raw[7] / 100,
    grid: raw[8] / 100,
    felt: raw[9],
    components: raw[10].map((item: Raw) => decodeComponentView(item)),
    rules: raw[11],
    rulesArt: raw[12],
    cardRules: decodeCardRules(raw[13]),
    fonts: raw[14],
    colors: (raw[15] ?? []),
    art: (raw[16] ?? null),
    seats: (raw[17] ?? 0),
    mayEdit: (raw[18] ?? false),
  };
}

export interface SeatView {
  readonly person: number;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly upright: boolean;
}

function decodeSeatView(raw: Raw): SeatView {
  return {
    person: raw[0],
    x: raw[1] / 100,
    y: raw[2] / 100,
    rotation: raw[3] / 100,
    upright: (raw[4] ?? false),
  };
}

export interface PersonView {
  readonly id: number;
  readonly name: string;
  readonly host: boolean;
  readonly away: boolean;
  readonly removed: boolean;
  readonly wantsSeat: number;
}

function decodePersonView(raw: Raw): PersonView {
  return {
    id: raw[0],
    name: raw[1],
    host: raw[2],
    away: raw[3],
    removed: (raw[4] ?? false),
    wantsSeat: (raw[5] ?? 0),
  };
}

export interface VariantView {
  readonly key: string;
  readonly name: string;
  readonly description: string;
}

function decodeVariantView(raw: Raw): VariantView {
  return {
    key: raw[0],
    name: raw[1],
    description: raw[2],
  };
}

export interface Choices {
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly variants: ReadonlyArray<VariantView>;
  readonly variant: string;
  readonly configuration: string;
}

function decodeChoices(raw: Raw): Choices {
  return {
    minSeats: raw[0],
    maxSeats: raw[1],
    variants: raw[2].map((item: Raw) => decodeVariantView(item)),
    variant: raw[3],
    configuration: (raw[4] ?? ""),
  };
}

export interface EndingView {
  readonly winners: ReadonlyArray<number>;
  readonly scores: ReadonlyArray<number | null>;
}

function decodeEndingView(raw: Raw): EndingView {
  return {
    winners: raw[0],
    scores: raw[1],
  };
}

export interface SurveyView {
  readonly question: string;
  readonly answer: "scale" | "text" | "yesNo";
}

function decodeSurveyView(raw: Raw): SurveyView {
  return {
    question: raw[0],
    answer: raw[1],
  };
}

export interface OpenSurvey {
  readonly questions: ReadonlyArray<SurveyView>;
  readonly given: ReadonlyArray<number | string | null>;
}

function decodeOpenSurvey(raw: Raw): OpenSurvey {
  return {
    questions: raw[0].map((item: Raw) => decodeSurveyView(item)),
    given: raw[1],
  };
}

export interface Roster {
  readonly type: "roster";
  readonly seats: ReadonlyArray<SeatView>;
  readonly people: ReadonlyArray<PersonView>;
  readonly choices: Choices;
  readonly locked: boolean;
  readonly allSeeing: boolean;
  readonly undoReveals: boolean;
  readonly invite: string;
  readonly holdsChanges: boolean;
  readonly ending: EndingView | null;
  readonly notice: string;
  readonly survey: OpenSurvey | null;
  readonly isBlind: boolean;
  readonly inviteNews: string;
}

function decodeRoster(raw: Raw): Roster {
  return {
    type: "roster",
    seats: raw[1].map((item: Raw) => decodeSeatView(item)),
    people: raw[2].map((item: Raw) => decodePersonView(item)),
    choices: decodeChoices(raw[3]),
    locked: raw[4],
    allSeeing: raw[5],
    undoReveals: raw[6],
    invite: (raw[7] ?? ""),
    holdsChanges: (raw[8] ?? false),
    ending: (raw[9] ?? null) === null ? null : decodeEndingView((raw[9] ?? null)),
    notice: (raw[10] ?? ""),
    survey: (raw[11] ?? null) === null ? null : decodeOpenSurvey((raw[11] ?? null)),
    isBlind: (raw[12] ?? false),
    inviteNews: (raw[13] ?? ""),
  };
}

export interface ChatLine {
  readonly name: string;
  readonly text: string;
  readonly seat: number;
}

function decodeChatLine(raw: Raw): ChatLine {
  return {
    name: raw[0],
    text: raw[1],
    seat: (raw[2] ?? 0),
  };
}

export interface Chat {
  readonly type: "chat";
  readonly lines: ReadonlyArray<ChatLine>;
}

function decodeChat(raw: Raw): Chat {
  return {
    type: "chat",
    lines: raw[1].map((item: Raw) => decodeChatLine(item)),
  };
}

export interface Pointer {
  readonly type: "pointer";
  readonly person: number;
  readonly at: readonly [number, number] | null;
}

function decodePointer(raw: Raw): Pointer {
  return {
    type: "pointer",
    person: raw[1],
    at: (raw[2] ?? null) === null ? null : [(raw[2] ?? null)[0] / 100, (raw[2] ?? null)[1] / 100],
  };
}

export interface Ghost {
  readonly piece: number;
  readonly component: number;
  readonly dx: number;
  readonly dy: number;
  readonly rotation: number;
}

function decodeGhost(raw: Raw): Ghost {
  return {
    piece: raw[0],
    component: raw[1],
    dx: (raw[2] ?? 0) / 100,
    dy: (raw[3] ?? 0) / 100,
    rotation: (raw[4] ?? 0) / 100,
  };
}

export interface Holding {
  readonly type: "holding";
  readonly person: number;
  readonly ghosts: ReadonlyArray<Ghost>;
}

function decodeHolding(raw: Raw): Holding {
  return {
    type: "holding",
    person: raw[1],
    ghosts: (raw[2] ?? []).map((item: Raw) => decodeGhost(item)),
  };
}

export interface Pinged {
  readonly type: "pinged";
  readonly person: number;
  readonly at: readonly [number, number];
}

function decodePinged(raw: Raw): Pinged {
  return {
    type: "pinged",
    person: raw[1],
    at: [raw[2][0] / 100, raw[2][1] / 100],
  };
}

export interface Door {
  readonly type: "door";
  readonly game: string;
  readonly host: boolean;
  readonly seats: ReadonlyArray<string | null>;
  readonly choices: Choices;
  readonly untouched: boolean;
  readonly isBlind: boolean;
}

function decodeDoor(raw: Raw): Door {
  return {
    type: "door",
    game: raw[1],
    host: raw[2],
    seats: raw[3],
    choices: decodeChoices(raw[4]),
    untouched: raw[5],
    isBlind: (raw[6] ?? false),
  };
}

export interface Closed {
  readonly type: "closed";
  readonly cause: "full" | "link" | "locked" | "outdated" | "removed" | "tabs";
  readonly reason: string;
}

function decodeClosed(raw: Raw): Closed {
  return {
    type: "closed",
    cause: raw[1],
    reason: raw[2],
  };
}

export interface Now {
  readonly type: "now";
  readonly milliseconds: number;
}

function decodeNow(raw: Raw): Now {
  return {
    type: "now",
    milliseconds: raw[1],
  };
}

export interface FilterView {
  readonly field: number;
  readonly label: string;
  readonly isNumber: boolean;
}

function decodeFilterView(raw: Raw): FilterView {
  return {
    field: raw[0],
    label: raw[1],
    isNumber: raw[2],
  };
}

export interface SectionView {
  readonly name: string;
  readonly least: number;
  readonly most: number | null;
  readonly types: ReadonlyArray<string>;
  readonly space: string | null;
}

function decodeSectionView(raw: Raw): SectionView {
  return {
    name: raw[0],
    least: raw[1],
    most: raw[2],
    types: raw[3],
    space: raw[4],
  };
}

export interface FormatView {
  readonly name: string;
  readonly mostCopies: number | null;
  readonly sections: ReadonlyArray<SectionView>;
}

function decodeFormatView(raw: Raw): FormatView {
  return {
    name: raw[0],
    mostCopies: raw[1],
    sections: raw[2].map((item: Raw) => decodeSectionView(item)),
  };
}

export interface Catalogue {
  readonly type: "catalogue";
  readonly component: string;
  readonly cards: ReadonlyArray<readonly [string, string, ReadonlyArray<string>]>;
  readonly typeField: number | null;
  readonly filters: ReadonlyArray<FilterView>;
  readonly formats: ReadonlyArray<FormatView>;
}

function decodeCatalogue(raw: Raw): Catalogue {
  return {
    type: "catalogue",
    component: raw[1],
    cards: raw[2],
    typeField: raw[3],
    filters: raw[4].map((item: Raw) => decodeFilterView(item)),
    formats: raw[5].map((item: Raw) => decodeFormatView(item)),
  };
}

export interface MissView {
  readonly line: number;
  readonly text: string;
  readonly copies: number;
  readonly section: string;
  readonly nearest: ReadonlyArray<readonly [string, string, string]>;
}

function decodeMissView(raw: Raw): MissView {
  return {
    line: raw[0],
    text: raw[1],
    copies: raw[2],
    section: raw[3],
    nearest: raw[4],
  };
}

export interface DeckList {
  readonly type: "deckList";
  readonly cards: ReadonlyArray<readonly [string, string, number, string]>;
  readonly misses: ReadonlyArray<MissView>;
  readonly guess: string;
}

function decodeDeckList(raw: Raw): DeckList {
  return {
    type: "deckList",
    cards: raw[1],
    misses: raw[2].map((item: Raw) => decodeMissView(item)),
    guess: (raw[3] ?? ""),
  };
}

export interface Inspection {
  readonly type: "inspection";
  readonly game: string;
  readonly places: ReadonlyArray<readonly [number, ReadonlyArray<string | number>]>;
  readonly trash: ReadonlyArray<string>;
  readonly needed: ReadonlyArray<readonly [string, ReadonlyArray<string>]>;
}

function decodeInspection(raw: Raw): Inspection {
  return {
    type: "inspection",
    game: raw[1],
    places: raw[2],
    trash: raw[3],
    needed: raw[4],
  };
}

export interface Tabletop {
  readonly type: "tabletop";
  readonly width: number;
  readonly height: number;
  readonly grid: number;
  readonly felt: string;
  readonly colors: ReadonlyArray<number>;
  readonly seats: number;
}

function decodeTabletop(raw: Raw): Tabletop {
  return {
    type: "tabletop",
    width: raw[1] / 100,
    height: raw[2] / 100,
    grid: raw[3] / 100,
    felt: raw[4],
    colors: (raw[5] ?? []),
    seats: (raw[6] ?? 0),
  };
}

export interface Changes {
  readonly type: "changes";
  readonly revision: string;
  readonly applied: ReadonlyArray<string>;
  readonly later: ReadonlyArray<string>;
  readonly draft: ReadonlyArray<string>;
  readonly whyDraft: ReadonlyArray<string>;
  readonly problems: ReadonlyArray<string>;
  readonly reachesFiles: boolean;
  readonly folder: string;
  readonly isACopy: boolean;
  readonly revisionNumber: number;
  readonly revisionName: string;
  readonly linkProblems: ReadonlyArray<string>;
}

function decodeChanges(raw: Raw): Changes {
  return {
    type: "changes",
    revision: (raw[1] ?? ""),
    applied: (raw[2] ?? []),
    later: (raw[3] ?? []),
    draft: (raw[4] ?? []),
    whyDraft: (raw[5] ?? []),
    problems: (raw[6] ?? []),
    reachesFiles: (raw[7] ?? false),
    folder: (raw[8] ?? ""),
    isACopy: (raw[9] ?? false),
    revisionNumber: (raw[10] ?? 0),
    revisionName: (raw[11] ?? ""),
    linkProblems: (raw[12] ?? []),
  };
}

export interface StepView {
  readonly at: number;
  readonly text: string;
  readonly seat: number;
  readonly mark: "" | "began" | "checkpoint" | "ended" | "resumed" | "revised" | "rewound";
  readonly abandoned: boolean;
}

function decodeStepView(raw: Raw): StepView {
  return {
    at: raw[0],
    text: (raw[1] ?? ""),
    seat: (raw[2] ?? 0),
    mark: (raw[3] ?? ""),
    abandoned: (raw[4] ?? false),
  };
}

export interface Timeline {
  readonly type: "timeline";
  readonly replay: string;
  readonly steps: ReadonlyArray<StepView>;
  readonly seats: number;
  readonly ownSeats: ReadonlyArray<number>;
  readonly hasEndedGames: boolean;
  readonly start: number;
}

function decodeTimeline(raw: Raw): Timeline {
  return {
    type: "timeline",
    replay: raw[1],
    steps: raw[2].map((item: Raw) => decodeStepView(item)),
    seats: raw[3],
    ownSeats: raw[4],
    hasEndedGames: raw[5],
    start: (raw[6] ?? 0),
  };
}

export interface NoteView {
  readonly name: string;
  readonly seat: number;
  readonly text: string;
  readonly component: string;
  readonly card: string;
  readonly cardName: string;
  readonly isSecret: boolean;
  readonly passage: string;
}

function decodeNoteView(raw: Raw): NoteView {
  return {
    name: raw[0],
    seat: raw[1],
    text: raw[2],
    component: raw[3],
    card: raw[4],
    cardName: raw[5],
    isSecret: raw[6],
    passage: raw[7],
  };
}

export interface Notes {
  readonly type: "notes";
  readonly notes: ReadonlyArray<NoteView>;
}

function decodeNotes(raw: Raw): Notes {
  return {
    type: "notes",
    notes: raw[1].map((item: Raw) => decodeNoteView(item)),
  };
}

export interface Drop {
  readonly piece: number;
  readonly x: number;
  readonly y: number;
}

export interface Move {
  readonly do: "move";
  readonly drops: ReadonlyArray<Drop>;
  readonly mode?: "over" | "pile" | "under";
  readonly faceUp?: boolean | null;
  readonly turn?: number;
  readonly upright?: number;
  readonly row?: number | null;
  readonly attach?: boolean;
}

export interface Flick {
  readonly do: "flick";
  readonly drops: ReadonlyArray<Drop>;
}

export interface Send {
  readonly do: "send";
  readonly pieces: ReadonlyArray<number>;
  readonly space?: number;
  readonly pile?: number;
  readonly depth?: number | null;
  readonly spot?: string | null;
  readonly row?: number | null;
}

export interface Group {
  readonly do: "group";
  readonly pieces: ReadonlyArray<number>;
}

export interface Flip {
  readonly do: "flip";
  readonly pieces: ReadonlyArray<number>;
}

export interface Rotate {
  readonly do: "rotate";
  readonly pieces: ReadonlyArray<number>;
  readonly by: number;
}

export interface Exhaust {
  readonly do: "exhaust";
  readonly pieces: ReadonlyArray<number>;
  readonly on: boolean;
}

export interface Lock {
  readonly do: "lock";
  readonly pieces: ReadonlyArray<number>;
  readonly on: boolean;
}

export interface FlipNewTop {
  readonly do: "flipNewTop";
  readonly pieces: ReadonlyArray<number>;
  readonly on: boolean;
}

export interface Layer {
  readonly do: "layer";
  readonly pieces: ReadonlyArray<number>;
  readonly to: "back" | "front";
}

export interface Copy {
  readonly do: "copy";
  readonly pieces: ReadonlyArray<number>;
  readonly count?: number;
}

export interface Paste {
  readonly do: "paste";
  readonly pieces: ReadonlyArray<number>;
  readonly at: readonly [number, number];
}

export interface Add {
  readonly do: "add";
  readonly component: string;
  readonly card?: string | null;
  readonly count?: number;
  readonly at?: readonly [number, number];
  readonly space?: number;
  readonly upright?: number;
}

export interface DeckPart {
  readonly cards: ReadonlyArray<readonly [string, string, number]>;
  readonly space?: number;
}

export interface BringDeck {
  readonly do: "bringDeck";
  readonly parts: ReadonlyArray<DeckPart>;
}

export interface Annotate {
  readonly do: "annotate";
  readonly at: readonly [number, number];
  readonly text?: string;
  readonly stroke?: ReadonlyArray<readonly [number, number]>;
  readonly size?: number | null;
  readonly color?: string;
  readonly upright?: number;
}

export interface Ink {
  readonly do: "ink";
  readonly piece: number;
  readonly stroke: ReadonlyArray<readonly [number, number]>;
  readonly size?: number;
  readonly color?: string;
}

export interface Erase {
  readonly do: "erase";
  readonly piece: number;
  readonly lines?: ReadonlyArray<number>;
}

export interface Trash {
  readonly do: "trash";
  readonly pieces: ReadonlyArray<number>;
}

export interface PutInBox {
  readonly do: "putInBox";
  readonly pieces: ReadonlyArray<number>;
}

export interface Restore {
  readonly do: "restore";
  readonly pieces: ReadonlyArray<number>;
}

export interface EmptyTrash {
  readonly do: "emptyTrash";
}

export interface Draw {
  readonly do: "draw";
  readonly space?: number;
  readonly pile?: number;
  readonly count?: number;
}

export interface Deal {
  readonly do: "deal";
  readonly space?: number;
  readonly pile?: number;
  readonly count?: number;
  readonly seats?: ReadonlyArray<number>;
  readonly into?: number;
}

export interface TakeOut {
  readonly do: "takeOut";
  readonly space?: number;
  readonly pile?: number;
  readonly count?: number;
  readonly at?: readonly [number, number] | null;
  readonly into?: number;
}

export interface Shuffle {
  readonly do: "shuffle";
  readonly space?: number;
  readonly pile?: number;
}

export interface Cut {
  readonly do: "cut";
  readonly space?: number;
  readonly pile?: number;
}

export interface Split {
  readonly do: "split";
  readonly space?: number;
  readonly pile?: number;
  readonly count?: number;
}

export interface TurnOver {
  readonly do: "turnOver";
  readonly space?: number;
  readonly pile?: number;
}

export interface Release {
  readonly do: "release";
  readonly pieces: ReadonlyArray<number>;
}

export interface MakeBowl {
  readonly do: "makeBowl";
  readonly pieces: ReadonlyArray<number>;
}

export interface SetState {
  readonly do: "setState";
  readonly pieces: ReadonlyArray<number>;
  readonly state: number;
}

export interface Roll {
  readonly do: "roll";
  readonly pieces: ReadonlyArray<number>;
}

export interface Adjust {
  readonly do: "adjust";
  readonly pieces: ReadonlyArray<number>;
  readonly by?: number;
  readonly to?: number | null;
  readonly name?: string | null;
}

export interface RunTimer {
  readonly do: "runTimer";
  readonly pieces: ReadonlyArray<number>;
  readonly to: "pause" | "reset" | "start";
  readonly seconds?: number | null;
}

export interface Press {
  readonly do: "press";
  readonly pieces: ReadonlyArray<number>;
}

export interface Write {
  readonly do: "write";
  readonly piece: number;
  readonly field: string;
  readonly text: string;
  readonly was?: string | null;
}

export interface Peek {
  readonly do: "peek";
  readonly pieces: ReadonlyArray<number>;
}

export interface Show {
  readonly do: "show";
  readonly pieces: ReadonlyArray<number>;
  readonly seats: ReadonlyArray<number>;
}

export interface Search {
  readonly do: "search";
  readonly space?: number;
  readonly pile?: number;
}

export interface LookAtTop {
  readonly do: "lookAtTop";
  readonly space?: number;
  readonly pile?: number;
  readonly count?: number;
  readonly seat?: number | null;
}

export interface Pick {
  readonly do: "pick";
  readonly component: string;
  readonly card: string;
}

export interface Reorder {
  readonly do: "reorder";
  readonly by: number;
  readonly order: ReadonlyArray<number>;
}

export interface EndLook {
  readonly do: "endLook";
  readonly seat: number;
  readonly by: number;
}

export interface PutBack {
  readonly do: "putBack";
  readonly space?: number;
  readonly pile?: number;
  readonly into?: number;
  readonly shuffle?: boolean;
}

export interface Recall {
  readonly do: "recall";
  readonly component: string;
  readonly space?: number;
  readonly at?: readonly [number, number];
}

export interface Sort {
  readonly do: "sort";
  readonly space: number;
  readonly by?: "catalogue" | "name";
}

export interface TakeBlind {
  readonly do: "takeBlind";
  readonly seat: number;
}

export interface PassRound {
  readonly do: "passRound";
  readonly space: number;
  readonly direction?: "left" | "right";
}

export interface PassTurn {
  readonly do: "passTurn";
  readonly seat?: number | null;
}

export interface PlayAgain {
  readonly do: "playAgain";
  readonly players?: number | null;
  readonly variant?: string | null;
}

export interface Answer {
  readonly do: "answer";
  readonly question: number;
  readonly yes: boolean;
}

export interface CallVote {
  readonly do: "callVote";
  readonly text: string;
  readonly options?: ReadonlyArray<string>;
  readonly anonymous?: boolean;
  readonly seats?: ReadonlyArray<number>;
}

export interface Choose {
  readonly do: "choose";
  readonly question: number;
  readonly option: number;
}

export interface CloseVote {
  readonly do: "closeVote";
  readonly question: number;
}

export interface ChooseColor {
  readonly do: "chooseColor";
  readonly color: "blue" | "brown" | "coral" | "cream" | "green" | "indigo" | "mint" | "orange" | "pink" | "teal" | "violet" | "yellow";
}

export interface SetSeats {
  readonly do: "setSeats";
  readonly count: number;
}

export interface AddSpace {
  readonly do: "addSpace";
  readonly name: string;
  readonly settings: string;
  readonly rename?: boolean;
}

export interface MoveSpace {
  readonly do: "moveSpace";
  readonly space: number;
  readonly to?: readonly [number, number] | null;
  readonly rotation?: number | null;
  readonly size?: readonly [number, number] | null;
  readonly points?: ReadonlyArray<readonly [number, number]> | null;
}

export interface SetSpace {
  readonly do: "setSpace";
  readonly space: number;
  readonly name: string;
  readonly settings: string;
}

export interface CopySpace {
  readonly do: "copySpace";
  readonly space: number;
  readonly to: readonly [number, number];
}

export interface TrashSpace {
  readonly do: "trashSpace";
  readonly space: number;
}

export interface RestoreSpace {
  readonly do: "restoreSpace";
  readonly name: string;
}

export interface SetTable {
  readonly do: "setTable";
  readonly settings: string;
}

export interface Together {
  readonly do: "together";
  readonly commands: ReadonlyArray<Move | Flick | Send | Flip | Rotate | Lock | Layer | SetState | Copy | Paste | Add | Trash | PutInBox | Restore | AddSpace | MoveSpace | SetSpace | CopySpace | TrashSpace | RestoreSpace | SetTable>;
}

export interface Undo {
  readonly do: "undo";
}

export interface Redo {
  readonly do: "redo";
}

export interface PinNote {
  readonly do: "pinNote";
  readonly text: string;
  readonly piece?: number | null;
  readonly passage?: string;
}

export interface AnswerSurvey {
  readonly do: "answerSurvey";
  readonly answers: ReadonlyArray<number | string | null>;
}

export interface Say {
  readonly do: "say";
  readonly text: string;
}

export interface Sit {
  readonly do: "sit";
  readonly seat: number;
}

export interface AssignSeat {
  readonly do: "assignSeat";
  readonly seat: number;
  readonly person: number;
}

export interface RemoveGuest {
  readonly do: "removeGuest";
  readonly person: number;
}

export interface RenewLink {
  readonly do: "renewLink";
}

export interface SetHouseRules {
  readonly do: "setHouseRules";
  readonly locked?: boolean | null;
  readonly allSeeing?: boolean | null;
  readonly undoReveals?: boolean | null;
  readonly holdsChanges?: boolean | null;
}

export interface NameCheckpoint {
  readonly do: "nameCheckpoint";
  readonly name: string;
}

export interface EndGame {
  readonly do: "endGame";
  readonly winners?: ReadonlyArray<number>;
  readonly scores?: ReadonlyArray<number | null>;
}

export interface LeaveSeat {
  readonly do: "leaveSeat";
  readonly seat: number;
}

export interface DropSeatRequest {
  readonly do: "dropSeatRequest";
  readonly person: number;
}

export interface DismissNotice {
  readonly do: "dismissNotice";
}

export interface RemoveAbsent {
  readonly do: "removeAbsent";
}

export interface LetBack {
  readonly do: "letBack";
  readonly person: number;
}

export interface UndoGuest {
  readonly do: "undoGuest";
  readonly person: number;
  readonly everything?: boolean;
}

export interface TakeEndingBack {
  readonly do: "takeEndingBack";
}

export interface Hello {
  readonly type: "hello";
  readonly protocol: number;
  readonly key: string;
  readonly token: string;
  readonly client: string;
  readonly name?: string;
  readonly seat?: number | null;
  readonly isBot?: boolean;
}

export interface Act {
  readonly type: "act";
  readonly number: number;
  readonly command: Move | Flick | Send | Group | Flip | Rotate | Exhaust | Lock | FlipNewTop | Layer | Copy | Paste | Add | BringDeck | Annotate | Ink | Erase | Trash | PutInBox | Restore | EmptyTrash | Draw | Deal | TakeOut | Shuffle | Cut | Split | TurnOver | Release | MakeBowl | SetState | Roll | Adjust | RunTimer | Press | Write | Peek | Show | Search | LookAtTop | Pick | Reorder | EndLook | PutBack | Recall | Sort | TakeBlind | PassRound | PassTurn | PlayAgain | Answer | CallVote | Choose | CloseVote | ChooseColor | SetSeats | AddSpace | MoveSpace | SetSpace | CopySpace | TrashSpace | RestoreSpace | SetTable | Together | Undo | Redo | PinNote | AnswerSurvey | Say | Sit | AssignSeat | RemoveGuest | RenewLink | SetHouseRules | NameCheckpoint | EndGame | LeaveSeat | DropSeatRequest | DismissNotice | RemoveAbsent | LetBack | UndoGuest | TakeEndingBack;
}

export interface Grip {
  readonly piece: number;
  readonly dx?: number;
  readonly dy?: number;
  readonly rotation?: number;
}

export interface Hold {
  readonly type: "hold";
  readonly grips?: ReadonlyArray<Grip>;
}

export interface Point {
  readonly type: "point";
  readonly at?: readonly [number, number] | null;
}

export interface Ping {
  readonly type: "ping";
  readonly at: readonly [number, number];
}

export interface Clock {
  readonly type: "clock";
}

export interface Browse {
  readonly type: "browse";
  readonly component: string;
}

export interface Leaf {
  readonly type: "leaf";
  readonly component: string;
  readonly cards: ReadonlyArray<string>;
}

export interface ReadList {
  readonly type: "readList";
  readonly text: string;
}

export interface Inspect {
  readonly type: "inspect";
}

export type Message = Patch | Done | Refusal | Faces | Welcome | Roster | Chat | Pointer | Holding | Pinged | Door | Closed | Now | Catalogue | DeckList | Inspection | Tabletop | Changes | Timeline | Notes;

export type Command = Move | Flick | Send | Group | Flip | Rotate | Exhaust | Lock | FlipNewTop | Layer | Copy | Paste | Add | BringDeck | Annotate | Ink | Erase | Trash | PutInBox | Restore | EmptyTrash | Draw | Deal | TakeOut | Shuffle | Cut | Split | TurnOver | Release | MakeBowl | SetState | Roll | Adjust | RunTimer | Press | Write | Peek | Show | Search | LookAtTop | Pick | Reorder | EndLook | PutBack | Recall | Sort | TakeBlind | PassRound | PassTurn | PlayAgain | Answer | CallVote | Choose | CloseVote | ChooseColor | SetSeats | AddSpace | MoveSpace | SetSpace | CopySpace | TrashSpace | RestoreSpace | SetTable | Together | Undo | Redo | PinNote | AnswerSurvey | Say | Sit | AssignSeat | RemoveGuest | RenewLink | SetHouseRules | NameCheckpoint | EndGame | LeaveSeat | DropSeatRequest | DismissNotice | RemoveAbsent | LetBack | UndoGuest | TakeEndingBack;

export type Request = Hello | Act | Hold | Point | Ping | Clock | Browse | Leaf | ReadList | Inspect;

export function decodeMessage(raw: Raw): Message {
  return raw[0] === 0 ? decodePatch(raw) : raw[0] === 1 ? decodeDone(raw) : raw[0] === 2 ? decodeRefusal(raw) : raw[0] === 3 ? decodeFaces(raw) : raw[0] === 4 ? decodeWelcome(raw) : raw[0] === 5 ? decodeRoster(raw) : raw[0] === 6 ? decodeChat(raw) : raw[0] === 7 ? decodePointer(raw) : raw[0] === 8 ? decodeHolding(raw) : raw[0] === 9 ? decodePinged(raw) : raw[0] === 10 ? decodeDoor(raw) : raw[0] === 11 ? decodeClosed(raw) : raw[0] === 12 ? decodeNow(raw) : raw[0] === 13 ? decodeCatalogue(raw) : raw[0] === 14 ? decodeDeckList(raw) : raw[0] === 15 ? decodeInspection(raw) : raw[0] === 16 ? decodeTabletop(raw) : raw[0] === 17 ? decodeChanges(raw) : raw[0] === 18 ? decodeTimeline(raw) : raw[0] === 19 ? decodeNotes(raw) : unknownTag(raw[0]);
}

export const NO_DETAILS = decodeDetailsView([]);
