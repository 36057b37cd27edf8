/** Names for new things. They are numbered after an underscore, since a layout's spaces take the bare numbers. */

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}_${number}`;
  return name;
}

/** `names` are those that the spaces have on the table. A layout takes its name with every number after it. */
export function freeSpaceName(wanted: string, names: readonly string[]): string {
  const taken = new Set([...names, ...names.map((name) => name.replace(/(?<!_)\d+$/, ""))]);
  return freeName(wanted, (name) => taken.has(name));
}
