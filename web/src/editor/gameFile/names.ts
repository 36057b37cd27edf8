/** Names for new things. They are numbered after an underscore, since a layout's spaces take the bare numbers. */

export function freeName(wanted: string, isTaken: (name: string) => boolean, joint = "_"): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}

/** `names` are those that the spaces have on the table. A layout takes its name with every number after it. */
export function freeSpaceName(wanted: string, names: readonly string[]): string {
  const taken = new Set([...names, ...names.map((name) => name.replace(/(?<!_)\d+$/, ""))]);
  return freeName(wanted, (name) => taken.has(name));
}

export const unusedName = (stem: string, taken: readonly (string | undefined)[], joint = " "): string =>
  freeName(stem, (name) => taken.includes(name), joint);
