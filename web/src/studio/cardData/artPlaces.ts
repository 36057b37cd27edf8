/** Where in `art` each uploaded picture belongs, by the cells that name it. */

import type { Placed } from "../../platform/droppedFiles";

const inArt = (written: string): string =>
  written
    .trim()
    .replaceAll("\\", "/")
    .replace(/^(\.\.?\/)*(art\/)?/i, "");
const folded = (path: string): string => path.normalize().toLowerCase();
const withoutEnding = (path: string): string => path.replace(/\.\w+$/, "");
const nameIn = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export class ArtPlaces {
  /** Their paths from `art`, by the folded name of the file. */
  private readonly named = new Map<string, Map<string, string>>();

  constructor(cells: Iterable<string>) {
    for (const path of Array.from(cells, inArt)) {
      if (!path || /^\/|:/.test(path)) continue;
      const name = folded(nameIn(path));
      this.named.set(name, (this.named.get(name) ?? new Map()).set(folded(path), path));
    }
  }

  /** Those that cells give a file with this path. There are several if only its folder could tell which is meant. */
  pathsFor(given: string): string[] {
    const [name, ending] = [nameIn(given), given.slice(withoutEnding(given).length)];
    const namesakes = (written: string) => [...(this.named.get(folded(written))?.values() ?? [])];
    const paths = [...namesakes(name), ...namesakes(withoutEnding(name)).map((path) => path + ending)];
    const wanted = [...new Map(paths.map((path) => [folded(path), path])).values()];
    const fitting = wanted.filter((path) => folded(`/${given}`).endsWith(folded(`/${path}`)));
    if (fitting.length) return fitting.sort((a, b) => b.length - a.length).slice(0, 1);
    return given.includes("/") && wanted.some((path) => path.includes("/")) && wanted.length > 1 ? [] : wanted;
  }

  /** A file that no cell names keeps its folders, as if the one that was dropped were `art`. */
  place(files: readonly Placed[]): { placed: Placed[]; faults: string[] } {
    const [taken, faults] = [new Map<string, Placed>(), [] as string[]];
    const depth = (path: string) => path.split("/").length;
    // Of `art/bat.png` and `art/old/bat.png`, a cell that says `bat.png` means the first.
    for (const [given, file] of [...files].sort(([a], [b]) => depth(a) - depth(b))) {
      const [meant, other] = this.pathsFor(given);
      const path = [meant, given.slice(given.indexOf("/") + 1)].find((each) => each && !taken.has(folded(each)));
      if (other) faults.push(`\`${given}\` could be \`${meant}\` or \`${other}\`. Choose or drop its whole folder.`);
      else if (path) taken.set(folded(path), [path, file]);
      else faults.push(`\`${given}\` is left out, as another of these pictures has its name.`);
    }
    return { placed: [...taken.values()], faults };
  }
}
