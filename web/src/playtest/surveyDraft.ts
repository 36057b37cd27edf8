/** Answers that are not sent yet. They go by their questions, so they outlast the game that they were typed after. */

import { tableId } from "../connection/tableRoutes";
import { browserMemory } from "../platform/storage";
import type { OpenSurvey, SurveyView } from "../protocol/wire.generated";

export type Draft = Readonly<Record<string, number | string>>;

const name = () => `${tableId()}:survey`;

export const draftKey = ({ answer, question }: SurveyView): string => `${answer} ${question}`;

export const readDraft = (): Draft => JSON.parse(browserMemory.get(name()) ?? "{}");

export const keepDraft = (draft: Draft): void => browserMemory.set(name(), JSON.stringify(draft));

/** For each question, with null where nothing is waiting. */
export const unsent = ({ questions }: OpenSurvey, draft: Draft): (number | string | null)[] =>
  questions.map((each) => draft[draftKey(each)] ?? null);

export const hasUnsentAnswers = (survey: OpenSurvey | null): boolean =>
  survey !== null && unsent(survey, readDraft()).some((each) => each !== null && each !== "");
