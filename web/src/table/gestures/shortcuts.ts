const SMALL_TURN = 15;
const QUARTER_TURN = 90;

/** The key in lower case. Digits, and letters on keyboards with another script, go by their place on the keyboard. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  if (key === "?" || key === "+" || key === "-") return key;
  if (code.startsWith("Digit")) return code.slice(-1);
  return code.startsWith("Key") && /^[^ -~]$/.test(key) ? code.slice(-1).toLowerCase() : key.toLowerCase();
}

/** 1 for +, -1 for −, or 0 for any other key. */
export function stepFor(event: KeyboardEvent): number {
  const key = shortcutOf(event);
  return key === "+" || key === "=" ? 1 : key === "-" ? -1 : 0;
}

/** The angle that Q or E turns by, or 0 for any other key. */
export function turnFor(event: KeyboardEvent): number {
  const key = shortcutOf(event);
  return (key === "q" ? -1 : key === "e" ? 1 : 0) * (event.shiftKey ? QUARTER_TURN : SMALL_TURN);
}
