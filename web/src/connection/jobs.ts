/** Long work on the server, which the owner's page watches. */

import { ask } from "./owner";

export interface Progress {
  readonly activity: string;
  readonly done: number;
  readonly total: number;
}

type Status<Result> = Progress & { readonly finished: boolean; readonly result: Result };

/** The server throws its files away too. */
export const endJob = (job: string): Promise<unknown> =>
  ask(`/api/jobs/${job}`, { method: "DELETE" }).catch(() => null);

/** `started` is the reply that names the job. It fails with a ServerError; `signal` cancels the work. */
export async function watchJob<Result>(
  started: Promise<{ job: string }>,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<{ job: string; result: Result }> {
  const { job } = await started;
  try {
    for (;;) {
      const status = await ask<Status<Result>>(`/api/jobs/${job}`, { signal });
      if (status.finished) return { job, result: status.result };
      onProgress(status);
    }
  } catch (error) {
    endJob(job);
    throw error;
  }
}

/** For a job that leaves no file. `address` is asked with `watched`, and so answers with a job. */
export async function resultOf<Result>(
  address: string,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Result> {
  const started = ask<{ job: string }>(`${address}${address.includes("?") ? "&" : "?"}watched`);
  const { job, result } = await watchJob<Result>(started, onProgress, signal);
  endJob(job);
  return result;
}
