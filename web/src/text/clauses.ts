/** The words for each test that a clause can make. */

export const OPERATORS = [
  ["equals", "is"],
  ["notEquals", "is not"],
  ["contains", "contains"],
  ["lessThan", "is less than"],
  ["atMost", "is at most"],
  ["greaterThan", "is more than"],
  ["atLeast", "is at least"],
  ["empty", "is empty"],
  ["notEmpty", "is not empty"],
] as const;

export const takesAValue = (op: unknown): boolean => op !== "empty" && op !== "notEmpty";

export function clauseInWords({ field, op, value }: Readonly<Record<string, unknown>>): string {
  const test = OPERATORS.find(([name]) => name === op)?.[1] ?? String(op);
  return takesAValue(op) ? `${field} ${test} ${value}` : `${field} ${test}`;
}
