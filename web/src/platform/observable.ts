import { useSyncExternalStore } from "react";

/** Tells its listeners that something happened. */
export class Signal<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  readonly subscribe = (listener: (event: Event) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}

/** A record that is replaced, never altered, so that the canvas and React can both tell what changed. */
export class Observable<State extends object> extends Signal {
  constructor(public state: State) {
    super();
  }

  update(changes: Partial<State>): void {
    const keys = Object.keys(changes) as (keyof State)[];
    if (keys.every((key) => changes[key] === this.state[key])) return;
    this.state = { ...this.state, ...changes };
    this.emit();
  }
}

/** One field of an observable. The component renders again only when that field changes. */
export function useField<State extends object, Key extends keyof State>(from: Observable<State>, key: Key): State[Key] {
  return useSyncExternalStore(from.subscribe, () => from.state[key]);
}
