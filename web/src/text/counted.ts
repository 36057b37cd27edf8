/** "1 card", "2,000 cards", "3 dice". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural(noun)}`;

export const plural = (noun: string): string => (noun === "die" ? "dice" : `${noun}s`);

export const playerRange = (least: number, most: number): string =>
  least === most ? counted(most, "player") : `${least} to ${most} players`;
