/** What every control of the inspector can reach, and how each objection finds the control nearest to it. */

import { createContext, type ReactNode, use, useId, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type Form, type Objection, type Place, startsWith } from "../../gameFile/form";
import { Offers } from "../../gameFile/offers";
import { gameSlot, type Slot } from "../../gameFile/slot";

export interface Showing {
  form: Form;
  /** What is asked for. Whatever leads to it unfolds. */
  place: Place;
  onShow: (place: Place) => void;
}

export interface Inspecting extends Showing {
  readonly game: Slot;
  readonly offers: Offers;
  /** The form as it is after a wait. */
  readonly latest: () => Form;
}

export function useGame({ form, place, onShow }: Showing): Inspecting {
  // An upload ends long after the render that started it, and must not undo what was done meanwhile.
  const latest = useRef(form);
  latest.current = form;
  const derived = useMemo(() => ({ game: gameSlot(() => latest.current), offers: new Offers(form) }), [form]);
  return { form, place, onShow, latest: () => latest.current, ...derived };
}

export const InspectingContext = createContext<Inspecting | null>(null);

export function useInspecting(): Inspecting {
  const inspecting = use(InspectingContext);
  if (!inspecting) throw new Error("A control of the inspector is outside it.");
  return inspecting;
}

export const isFaulty = ({ objections }: Form, place: Place): boolean =>
  objections.some((objection) => startsWith(objection.place, place));

type Claims = ReadonlyMap<string, Place>;

const ClaimsContext = createContext<readonly [Claims, (change: (claims: Claims) => Claims) => void]>([
  new Map(),
  () => {},
]);

export function WithObjections({ children }: { children: ReactNode }) {
  return <ClaimsContext value={useState<Claims>(new Map())}>{children}</ClaimsContext>;
}

/** Those at this place or within it, unless something that is on show is nearer to them. */
export function Objections({ place }: { place: Place }) {
  const within = useInspecting().form.objections.filter((objection) => startsWith(objection.place, place));
  return within.length ? <Nearest place={place} objections={within} /> : null;
}

function Nearest({ place, objections }: { place: Place; objections: readonly Objection[] }) {
  const [claims, change] = use(ClaimsContext);
  const [id, spelled] = [useId(), JSON.stringify(place)];
  useLayoutEffect(() => {
    change((claims) => new Map(claims).set(id, JSON.parse(spelled)));
    return () => change((claims) => new Map([...claims].filter(([each]) => each !== id)));
  }, [change, id, spelled]);
  const isOurs = (objection: Objection) => {
    const rivals = [...claims].filter(([, each]) => startsWith(objection.place, each));
    return rivals.sort(([, one], [, other]) => other.length - one.length)[0]?.[0] === id;
  };
  const messages = new Set(objections.filter(isOurs).map(({ message }) => message));
  return [...messages].map((message) => <Fault key={message} message={message} />);
}

/** Names come between backticks. */
export function Named({ message }: { message: string }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence never change places.
  return message.split("`").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

export function Fault({ message }: { message: string }) {
  if (!message) return null;
  return (
    <small className="fault" role="alert">
      <Named message={message} />
    </small>
  );
}
