/** Files that are dropped or picked, and their way to the server. */

import type { Progress } from "../connection/jobs";
import { ask, ServerError } from "../connection/owner";
import { droppedFiles, MOST_FILES, type Placed, pickedFiles } from "../platform/droppedFiles";
import { post } from "./api";

const MOST_BYTES = 2 ** 30;
const SENT_AT_ONCE = 4;

export interface Dropped {
  /** Of the one file or folder, and otherwise empty. */
  readonly name: string;
  readonly files: readonly Placed[];
  /** To a sheet on the web, in place of files. */
  readonly link?: string;
}

const isHidden = (path: string): boolean => /(^|\/)\./.test(path);

function together(files: readonly Placed[]): Dropped {
  const [top = "", ...others] = new Set(files.map(([path]) => path.split("/")[0] ?? ""));
  const isOneFolder = !others.length && files.every(([path]) => path.includes("/"));
  const inside = files.map(([path, file]): Placed => [isOneFolder ? path.slice(top.length + 1) : path, file]);
  return { name: others.length ? "" : top, files: inside.filter(([path]) => !isHidden(path)) };
}

export const picked = (files: Iterable<File>): Dropped => together(pickedFiles(files));

export const fromDrop = (dropped: DataTransfer): Promise<Dropped> => droppedFiles(dropped).then(together);

const forgetDrop = (drop: string): Promise<unknown> =>
  ask(`/api/imports/${drop}`, { method: "DELETE" }).catch(() => null);

/** It answers with the id that the server knows the files by. They are thrown away when `signal` ends. */
export async function send(
  { name, files, link }: Dropped,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<string> {
  if (files.length > MOST_FILES || files.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) {
    throw new ServerError(`That is over the limit of ${MOST_FILES.toLocaleString()} files, or of 1 GiB in all.`);
  }
  const { id } = await post<{ id: string }>("imports", { name });
  signal.addEventListener("abort", () => forgetDrop(id));
  if (link) {
    onProgress({ activity: "Fetching the sheet", done: 0, total: 0 });
    await ask(`/api/imports/${id}/link`, { method: "POST", body: JSON.stringify({ link }), signal });
  }
  const waiting = files.values();
  let done = 0;
  const sender = async () => {
    for (const [filename, body] of waiting) {
      onProgress({ activity: "Sending files", done: done++, total: files.length });
      await ask(`/api/imports/${id}/files?${new URLSearchParams({ filename })}`, { method: "POST", body, signal });
    }
  };
  await Promise.all(Array.from({ length: SENT_AT_ONCE }, sender));
  return id;
}
