import type { Face, Message } from "./wire.generated";

const MOST_KEPT = 3_000;

/** Whatever has been drawn is kept by identity, so a face that comes again with a new picture must be the same object. */
export class FaceCache {
  private readonly known = new Map<string, unknown>();

  recognise(message: Message): Message {
    // Only the drawing, since a card's row changes whenever another is added above it.
    const recognised = <Sent extends { readonly face: Face }>(card: Sent) => ({ ...card, face: this.same(card.face) });
    if (message.type === "faces")
      return { ...message, faces: message.faces.map(recognised), rewritten: message.rewritten.map(recognised) };
    if (message.type !== "welcome") return message;
    const components = message.components.map((component) => this.same(component));
    return { ...message, components, cardRules: this.same(message.cardRules), fonts: this.same(message.fonts) };
  }

  private same<Part>(part: Part): Part {
    const content = JSON.stringify(part);
    const first = (this.known.get(content) ?? part) as Part;
    this.known.delete(content);
    this.known.set(content, first);
    if (this.known.size > MOST_KEPT) this.known.delete(this.known.keys().next().value ?? "");
    return first;
  }
}
