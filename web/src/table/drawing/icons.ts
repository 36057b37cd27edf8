/** The few symbols that the table draws. Each fits a circle of radius 1 about the origin. */

import type { Pen } from "../../cards/pen";

const OUTLINES = {
  padlock: "M-.42-.1h.84v.62h-.84zM-.35-.1v-.13a.35.35 0 0 1 .7 0v.13h-.15v-.13a.2.2 0 0 0-.4 0v.13z",
  eye: "M-.8 0q.8-1 1.6 0q-.8 1-1.6 0zM-.34 0a.34.34 0 0 0 .68 0a.34.34 0 0 0-.68 0zM-.17 0a.17.17 0 0 1 .34 0a.17.17 0 0 1-.34 0z",
  move: "M0-.74l.26.3h-.18v.36h.36v-.18l.3.26l-.3.26v-.18h-.36v.36h.18l-.26.3l-.26-.3h.18v-.36h-.36v.18l-.3-.26l.3-.26v.18h.36v-.36h-.18z",
  bag: "M-.36-.92q.18.12.36 0q.18.12.36 0l-.16.3h-.4zM-.22-.54h.44c.36.24.62.62.62.98c0 .34-.28.46-.84.46s-.84-.12-.84-.46c0-.36.26-.74.62-.98z",
  pin: "M-.34-.62h.68v.15h-.11v.36l.23.22v.14h-.39l-.07.5l-.07-.5h-.39v-.14l.23-.22v-.36h-.11z",
  turn: "M-.3-.5l.84.5l-.84.5z",
};

export type Icon = keyof typeof OUTLINES;

export function paintIcon(pen: Pen, icon: Icon, color: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(OUTLINES[icon]));
}
