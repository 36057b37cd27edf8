/** What the editor draws over the table: outlines, handles, guides, ghosts and the ruler. */

import { type Pen, tracePolygon } from "../cards/pen";
import { around, distance, overlap, type Point, union } from "../geometry/pose";
import { inkOn, token } from "../styles/tokens";
import type { Drawing } from "../table/drawing/layer";
import { pillBounds, pillDrawing } from "../table/drawing/pill";
import { OVERFULL } from "../table/drawing/spaceDrawing";
import { screenBounds, toScreen, type View } from "../table/layout/camera";
import { componentShown } from "../table/menus/kinds";
import { type Box, between, type Figure, gripPoint, shifted } from "./geometry/boxes";
import { rimOf } from "./geometry/relation";
import type { Guide } from "./geometry/snapping";
import { millimetres } from "./gestures/editDrag";
import { frameOf, type Handle, handlesOf, thingAt } from "./model/picking";
import type { EditSession, Feedback } from "./model/session";
import { isSpace, type Thing } from "./model/things";

const REFUSED = OVERFULL;
const WELCOME = "#8fdc7a";
const GUIDE = "#7cd6ff";

interface Style {
  readonly color: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly wash?: number;
  readonly dashed?: boolean;
  readonly open?: boolean;
}

function stroke(pen: Pen, { color, width = 1.5, opacity = 1, wash = 0, dashed }: Style): void {
  Object.assign(pen, { fillStyle: color, lineJoin: "round", globalAlpha: wash });
  if (wash) pen.fill();
  if (dashed) pen.setLineDash([5, 4]);
  // A dark edge keeps it in sight over a white card.
  Object.assign(pen, { strokeStyle: "black", lineWidth: width + 2, globalAlpha: 0.22 * opacity });
  pen.stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: width, globalAlpha: opacity });
  pen.stroke();
}

function line(key: string, view: View, onTable: readonly Point[], style: Style): Drawing {
  const points = onTable.map((point) => toScreen(view, point));
  return {
    key,
    bounds: points.map((point) => around(point, 4)).reduce(union),
    inputs: [JSON.stringify([points, style])],
    paint(pen) {
      pen.beginPath();
      if (style.open) for (const { x, y } of points) pen.lineTo(x, y);
      else tracePolygon(pen, points);
      stroke(pen, style);
    },
  };
}

const outlines = (key: string, view: View, figures: readonly Figure[], style: Style): Drawing[] =>
  figures.map((figure, index) => line(`${key} ${index}`, view, rimOf(figure), style));

const rectangle = (box: Box): Figure => ({ ...box, shape: "rectangle", points: [] });

function knob(key: string, at: Point, kind: Handle["kind"], turn = 0): Drawing {
  return {
    key,
    bounds: around(at, 9),
    inputs: [at.x, at.y, kind, turn],
    paint(pen) {
      pen.translate(at.x, at.y);
      pen.rotate((turn * Math.PI) / 180);
      pen.beginPath();
      if (kind === "resize") pen.roundRect(-4, -4, 8, 8, 1.5);
      else pen.arc(0, 0, kind === "edge" ? 3 : 5, 0, 2 * Math.PI);
      pen.fillStyle = kind === "corner" ? token("accent") : "white";
      pen.fill();
      stroke(pen, { color: kind === "corner" ? "white" : token("accent"), opacity: kind === "edge" ? 0.6 : 1 });
    },
  };
}

export function editorDrawings(session: EditSession): Drawing[] {
  const { view } = session.stage.camera;
  const { feedback, awaited, measure } = session.state;
  const accent = token("accent");
  return [
    ...switchedOff(session, view),
    ...misfit(session, view),
    ...hovered(session, view),
    ...(feedback?.dropCheck?.concerns
      ? outlines("concerned", view, [feedback.dropCheck.concerns], {
          color: feedback.dropCheck.refused ? REFUSED : WELCOME,
          width: 2,
          wash: 0.1,
        })
      : []),
    ...related(session, view),
    ...selected(session, view),
    ...outlines("awaited", view, awaited, { color: accent, wash: 0.15 }),
    ...ghosts(session, view),
    ...(feedback?.guides ?? []).map((guide, index) =>
      line(`guide ${index}`, view, guide, { color: GUIDE, width: 1, open: true }),
    ),
    ...polygonSoFar(session, view),
    ...(measure ? ruler(view, measure) : []),
    ...(feedback ? caption(session, view, feedback) : []),
  ].filter(({ bounds }) => overlap(bounds, screenBounds(view)));
}

function switchedOff(session: EditSession, view: View): Drawing[] {
  const color = inkOn(session.stage.picture.welcome.felt);
  return session.things().all.flatMap(({ key, spaces, figures, box, label }) => {
    if (spaces[0]?.visible !== false) return [];
    const name = pillDrawing(`off name ${key}`, { text: label, color, size: 11, opacity: 0.5 }, toScreen(view, box));
    const dashes = outlines(`off ${key}`, view, figures, { color, width: 1, opacity: 0.4, dashed: true });
    // A name that is wider than its space would run over its neighbours.
    const fits = name.bounds.right - name.bounds.left <= Math.max(box.width, box.height) * view.zoom;
    return fits ? [...dashes, name] : dashes;
  });
}

function misfit(session: EditSession, view: View): Drawing[] {
  const { label = "", outlines = [] } = session.target.plan.state.misfit ?? {};
  if (!outlines.length) return [];
  const style = { color: REFUSED, width: 2, wash: 0.2, dashed: true };
  const { left, right, bottom } = outlines
    .flat()
    .map((point) => around(toScreen(view, point), 0))
    .reduce(union);
  const pill = { text: label, dot: REFUSED, fill: token("plate"), longest: 60 };
  return [
    ...outlines.map((rim, index) => line(`misfit outline ${index}`, view, rim, style)),
    pillDrawing(`misfit ${label}`, pill, { x: (left + right) / 2, y: bottom + 18 }),
  ];
}

function hovered(session: EditSession, view: View): Drawing[] {
  const { pointer, carry, panning, marquee, tool } = session.stage.interaction.state;
  const isIdle = !carry && !panning && !marquee && !tool && !session.state.held && session.state.tool.kind === "select";
  const thing = isIdle && pointer ? thingAt(session, pointer) : undefined;
  if (!thing || session.selection().includes(thing)) return [];
  return outlines("hovered", view, thing.figures, { color: token("accent"), opacity: 0.6 });
}

/** What else the settings on show apply to: each seat's copy, a step's other pieces, or all of a component's. */
function related(session: EditSession, view: View): Drawing[] {
  const [{ choice }, { picture }, selection] = [session.state, session.stage, session.selection()];
  const places = new Set(selection.flatMap(({ place }) => place?.join() ?? []));
  const component = choice.kind === "place" && choice.place[0] === "components" && !selection.length && choice.place[1];
  const isRelated = ({ place, pieces: [piece] }: Thing) =>
    places.has(place?.join() ?? "") || (piece && component && componentShown(picture, piece).name === component);
  const others =
    places.size || component ? session.things().all.filter((it) => isRelated(it) && !selection.includes(it)) : [];
  return outlines(
    "related",
    view,
    others.flatMap(({ figures }) => figures),
    { color: token("accent"), opacity: 0.8, dashed: true },
  );
}

function selected(session: EditSession, view: View): Drawing[] {
  const [frame, selection] = [frameOf(session), session.selection()];
  if (!frame || session.stage.interaction.state.carry) return [];
  const { feedback, held, tool } = session.state;
  const color = held && feedback?.dropCheck?.refused ? REFUSED : token("accent");
  const handles = handlesOf(session);
  const stalk = handles.flatMap(({ kind, at }) => (kind === "turn" ? [gripPoint(frame, [0, -1]), at] : []));
  return [
    ...outlines(
      "selected",
      view,
      selection.filter(isSpace).flatMap(({ figures }) => figures),
      { color, width: 2, wash: 0.08 },
    ),
    ...(tool.kind === "select" ? outlines("frame", view, [rectangle(frame)], { color, width: 1, opacity: 0.8 }) : []),
    ...(stalk.length ? [line("stalk", view, stalk, { color, width: 1, open: true })] : []),
    ...handles.map(({ kind, at }, index) =>
      knob(`handle ${kind} ${index}`, toScreen(view, at), kind, frame.rotation - view.angle),
    ),
  ];
}

function ghosts({ state: { feedback, tool } }: EditSession, view: View): Drawing[] {
  const figures = feedback?.ghosts ?? [];
  const color = feedback?.dropCheck?.refused ? REFUSED : token("accent");
  const [board] = figures;
  const { rows = 0, columns = 0 } = tool.kind === "draw" && tool.stamp.board === "square" ? tool.stamp : {};
  const ruled = (count: number, ends: (part: number) => Point[]) =>
    Array.from({ length: Math.max(0, count - 1) }, (_, index) => ends((2 * (index + 1)) / count - 1));
  const lines = board
    ? [
        ...ruled(columns, (part) => [gripPoint(board, [part, -1]), gripPoint(board, [part, 1])]),
        ...ruled(rows, (part) => [gripPoint(board, [-1, part]), gripPoint(board, [1, part])]),
      ]
    : [];
  return [
    ...outlines("ghost", view, figures, { color, wash: 0.16, dashed: true }),
    ...lines.map((ends, index) =>
      line(`ghost line ${index}`, view, ends, { color, width: 1, opacity: 0.4, open: true }),
    ),
  ];
}

function polygonSoFar({ state: { corners, feedback } }: EditSession, view: View): Drawing[] {
  const points = [...corners, ...(feedback?.next ? [feedback.next] : [])];
  if (!points.length) return [];
  return [
    line("polygon", view, points, { color: token("accent"), width: 2, wash: 0.16, open: true }),
    ...points.map((at, index) =>
      knob(`corner ${index}`, toScreen(view, at), index < corners.length ? "corner" : "edge"),
    ),
  ];
}

function ruler(view: View, [from, to]: Guide): Drawing[] {
  const { x, y } = between(from, to);
  const note = x && y ? `${millimetres(Math.abs(x))} × ${millimetres(Math.abs(y))}` : undefined;
  const text = `${millimetres(distance(from, to))} mm`;
  return [
    line("ruler legs", view, [from, { x: to.x, y: from.y }, to], {
      color: GUIDE,
      width: 1,
      opacity: 0.5,
      dashed: true,
      open: true,
    }),
    line("ruler", view, [from, to], { color: GUIDE, width: 2, open: true }),
    ...[from, to].map((end, index) => knob(`ruler end ${index}`, toScreen(view, end), "edge")),
    pillDrawing(
      `reading ${text}`,
      { text, note, fill: token("plate") },
      toScreen(view, shifted(from, { x: x / 2, y: y / 2 })),
    ),
  ];
}

/** Beside the pointer, and on the screen. */
function caption(session: EditSession, view: View, { dropCheck, measures }: Feedback): Drawing[] {
  const { pointer } = session.stage.interaction.state;
  const [text, note] = [dropCheck?.text, measures].filter(Boolean);
  if (!pointer || !text) return [];
  const dot = dropCheck?.text ? (dropCheck.refused ? REFUSED : WELCOME) : undefined;
  const pill = { text, note, dot, fill: token("plate"), longest: 60 };
  const [at, outward] = [shifted(pointer, { x: 16, y: 20 }), { x: 1, y: 1 }];
  const { right, bottom } = pillBounds(pill, at, outward);
  const back = { x: Math.min(0, view.viewport.width - right - 4), y: Math.min(0, view.viewport.height - bottom - 4) };
  return [pillDrawing(`caption ${text}`, pill, shifted(at, back), outward)];
}
