import { saveFile } from "../platform/download";
import { type Progress, resultOf } from "./jobs";
import { ask, fetchAsOwner } from "./owner";

/** With its 95% interval. */
export interface Estimate {
  readonly n: number;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface CardFigures {
  readonly component: string;
  readonly key: string;
  readonly name: string;
  readonly drawn: number;
  readonly played: number;
  readonly leftInHand: number;
  readonly playedByWinner: number;
  readonly playRate: Estimate;
  readonly leftRate: Estimate;
  readonly winRate: Estimate;
  readonly expectedWinRate: number | null;
  readonly standsOut: "" | "strong" | "weak";
}

export interface SurveyFigures {
  readonly question: string;
  readonly kind: "scale" | "yesNo" | "text";
  readonly figure: Estimate;
  readonly answers: readonly (readonly [writer: string, text: string])[];
}

/** The games of one revision, by people or by bots. */
export interface Group {
  readonly revision: number;
  readonly name: string;
  readonly players: "people" | "blind" | "bots";
  readonly games: number;
  readonly caution: string;
  readonly revisedInPlay: number;
  readonly minutes: Estimate;
  readonly moves: Estimate;
  readonly turns: Estimate;
  readonly withAWinner: Estimate;
  readonly seats: readonly { seat: number; winRate: Estimate; score: Estimate; turnSeconds: Estimate }[];
  readonly cards: readonly CardFigures[];
  readonly survey: readonly SurveyFigures[];
}

export interface Note {
  readonly revision: number;
  /** In Unix seconds. */
  readonly at: number;
  readonly writer: string;
  readonly seat: number;
  readonly card: string;
  readonly text: string;
  readonly table: string;
  /** Of the rules, which it marks as unclear. */
  readonly passage: string;
  readonly isBlind: boolean;
}

export interface Report {
  readonly title: string;
  readonly groups: readonly Group[];
  readonly notes: readonly Note[];
  /** The owner's own, for each table that has a note. An editor gets none. */
  readonly links: Readonly<Record<string, string>>;
}

/** `subject` is the id of a game, or of any of its tables. */
export const reportLink = (subject: string): string => `/report/${subject}`;

export const fetchReport = (
  subject: string,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Report> => resultOf(`/api/reports/${subject}`, onProgress, signal);

export const downloadSheet = async (subject: string, sheet: string): Promise<void> =>
  saveFile(await fetchAsOwner(`/api/reports/${subject}?csv=${sheet}`));

/** Each as its number and its label. */
export const fetchRevisions = (subject: string): Promise<[string, string][]> =>
  ask(`/api/reports/${subject}/revisions`);

export const nameRevision = (subject: string, revision: number, name: string): Promise<unknown> =>
  ask(`/api/reports/${subject}/revisions/${revision}?${new URLSearchParams({ name })}`, { method: "POST" });

/** It opens the table's replay there. */
export function momentLink({ links }: Report, { table, at, seat }: Note): string {
  const [path, key] = (links[table] ?? "").split("#");
  return `${path}?${new URLSearchParams({ replay: String(Math.round(at * 1000)), seat: String(seat) })}#${key}`;
}
