/** What the server says of a game's revisions. */

import type { Look } from "../../cards/look";
import { type Progress, resultOf } from "../../connection/jobs";
import { ask } from "../../connection/owner";
import { cornerRadius } from "../../protocol/picture";
import { addressOf } from "../model/api";
import { fetchFonts, messagesIn } from "../model/frames";

export interface Revision {
  readonly number: number;
  readonly name: string;
  /** In Unix seconds. */
  readonly createdAt: number;
  /** Games that were played to their end. */
  readonly plays: number;
  readonly playsByBots: number;
  readonly isCurrent: boolean;
}

interface Pair<Side> {
  readonly component: string;
  readonly name: string;
  readonly words: string;
  readonly before: readonly Side[];
  readonly after: readonly Side[];
}

export interface ComparisonPage<Side = Look> {
  /** All that differs but the cards. */
  readonly lines: readonly string[];
  readonly total: number;
  readonly pages: number;
  readonly pairs: readonly Pair<Side>[];
}

type Drawn = Pick<Look, "form" | "kind"> & { readonly face: number };
type SentPage = ComparisonPage<Drawn> & { readonly faces: string; readonly fonts: readonly string[] };

export const labelOf = ({ number, name }: Revision): string => `Revision ${number}${name && ` (${name})`}`;

/** The latest first. */
export const fetchHistory = async (): Promise<Revision[]> => (await ask<Revision[]>(addressOf("/history"))).reverse();

export async function fetchComparison(
  query: URLSearchParams,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<ComparisonPage> {
  const address = addressOf(`/history/comparison?${query}`);
  const { faces, fonts, pairs, ...rest } = await resultOf<SentPage>(address, onProgress, signal);
  fetchFonts(fonts);
  const sent = messagesIn([faces]).flatMap((message) => (message.type === "faces" ? message.faces : []));
  const looks = ({ face: index, form, kind }: Drawn): Look[] =>
    sent.slice(index, index + 1).map(({ face, name, blank, cornerRounding, state }) => {
      return { face, name, blank, form, kind, seen: state >= 0, radius: cornerRadius(face, cornerRounding ?? 0) };
    });
  return {
    ...rest,
    pairs: pairs.map((pair) => ({ ...pair, before: pair.before.flatMap(looks), after: pair.after.flatMap(looks) })),
  };
}
