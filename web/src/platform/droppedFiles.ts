/** Files that are dropped or picked, with those inside folders. */

export const MOST_FILES = 20_000;

export type Placed = readonly [path: string, file: File];

export const pickedFiles = (files: Iterable<File>): Placed[] =>
  [...files].map((file) => [file.webkitRelativePath || file.name, file]);

export async function droppedFiles({ items, files }: DataTransfer): Promise<Placed[]> {
  // These are only to be had while the event lasts.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);
  const found: Placed[] = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}

async function gather(entry: FileSystemEntry, found: Placed[]): Promise<void> {
  if (entry.name.startsWith(".") || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return;
    for (const inner of batch) await gather(inner, found);
  }
}
