/** Pictures and spreadsheets: picked from the game's folder, chosen from the computer, or dropped. */

import { Swords, Upload } from "lucide-react";
import { type DragEvent, useEffect, useState } from "react";
import { Button, FileTrigger } from "react-aria-components";
import { droppedFiles, type Placed, pickedFiles } from "../../../platform/droppedFiles";
import { type Options, Pick as Picker } from "../../../ui/inputs";
import type { Form } from "../../gameFile/form";
import { reasonOf } from "../../gameFile/words";
import type { ControlProps, Look } from "./design";
import { IconLibrary } from "./IconLibrary";
import { Fault, useInspecting } from "./inspecting";

export const PICTURES = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"];
export const SPREADSHEETS = [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"];

export const isOneOf = (endings: readonly string[], name: string): boolean =>
  endings.some((ending) => name.toLowerCase().endsWith(ending));

export function requireEnding(file: File, endings: readonly string[]): File {
  if (!isOneOf(endings, file.name)) throw new Error(`\`${file.name}\` is not one of these: ${endings.join(" ")}`);
  return file;
}

export function theOneOf([file, ...more]: readonly File[], endings: readonly string[]): File {
  if (!file || more.length) throw new Error("This takes one file.");
  return requireEnding(file, endings);
}

/** `take` fails with the reason, which is then shown. It gets the files in a folder too, and the path of each. */
export function useFiles(take: (files: File[], placed: Placed[]) => Promise<void>) {
  const [fault, setFault] = useState("");
  const [state, setState] = useState<"over" | "busy">();
  const start = (arriving: Promise<Placed[]>) => {
    setFault("");
    setState("busy");
    arriving
      .then((placed) =>
        take(
          placed.map(([, file]) => file),
          placed,
        ),
      )
      .catch((failure) => setFault(reasonOf(failure)))
      .finally(() => setState(undefined));
  };
  const ours = (then: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    then(event);
  };
  const zone = {
    "data-files": state,
    onDragOver: ours(() => setState("over")),
    onDragLeave: ours(() => setState(undefined)),
    onDrop: ours(({ dataTransfer }) => start(droppedFiles(dataTransfer))),
  };
  return { zone, receive: (files: File[]) => start(Promise.resolve(pickedFiles(files))), fault };
}

interface ChooserProps {
  label: string;
  endings: readonly string[];
  takesMany?: boolean;
  onChoose: (files: File[]) => void;
}

export function Chooser({ label, endings, takesMany = false, onChoose }: ChooserProps) {
  return (
    <FileTrigger
      acceptedFileTypes={endings}
      allowsMultiple={takesMany}
      onSelect={(files) => files?.length && onChoose([...files])}
    >
      <Button className={takesMany ? "file-well" : "tool"} aria-label={label}>
        <Upload size={15} aria-hidden />
        {takesMany && label}
      </Button>
    </FileTrigger>
  );
}

/** A game may leave out the folder and the extension, and get the letter case wrong. */
function pathMeant(written: string, paths: readonly string[]): string {
  const wanted = written.replaceAll("\\", "/").toLowerCase();
  const spellings = (path: string) =>
    [path, path.replace(/^(art|data)\//, "")].flatMap((each) => [each, each.replace(/\.\w+$/, "")]);
  return paths.includes(written)
    ? written
    : (paths.find((path) => spellings(path.toLowerCase()).includes(wanted)) ?? written);
}

/** Unlike a blob's address, it is not of the page's origin if someone opens an SVG by it. */
export function dataAddressOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

export function usePicture(form: Pick<Form, "pictures" | "picture">, written: string): string | undefined {
  const [loaded, setLoaded] = useState<{ path: string; address: string }>();
  const path = pathMeant(written, form.pictures);
  const isThere = form.pictures.includes(path);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the form is new at each edit, and the picture is not.
  useEffect(() => {
    if (!isThere) return;
    let isWanted = true;
    // One that cannot be had stays an empty frame.
    form
      .picture(path)
      .then(dataAddressOf)
      .then(
        (address) => isWanted && setLoaded({ path, address }),
        () => {},
      );
    return () => {
      isWanted = false;
    };
  }, [path, isThere]);
  return loaded?.path === path ? loaded.address : undefined;
}

interface FileProps extends Pick<ControlProps, "slot" | "label"> {
  isPicture: boolean;
  /** For a choice that changes other settings too. */
  onChoose?: (path: string | undefined) => unknown;
}

export function FileControl({ slot, label, isPicture, onChoose = (path) => slot.set(path) }: FileProps) {
  const { form } = useInspecting();
  const [known, endings] = isPicture ? [form.pictures, PICTURES] : [form.spreadsheets, SPREADSHEETS];
  const written = String(slot.value ?? "");
  // A running table lists no files, and keeps the one that it has.
  const paths = form.atTable && written ? [written] : known;
  const address = usePicture(form, isPicture ? written : "");
  const [isInTheLibrary, setInTheLibrary] = useState(false);
  const { zone, receive, fault } = useFiles(
    async (files) => void (await onChoose(await form.upload(theOneOf(files, endings)))),
  );
  const options: Options<string> = [
    ["", "None"],
    ...paths.map((path) => [path, path.replace(/^(art|data)\//, "")] as const),
  ];
  return (
    <div className="file-control" {...zone}>
      {isPicture && <span className="thumbnail">{address && <img src={address} alt="" />}</span>}
      <Picker
        {...{ label, options }}
        value={written && pathMeant(written, paths)}
        onChange={(path) => onChoose(path || undefined)}
      />
      {!form.atTable && isPicture && (
        <Button className="tool" aria-label={`Choose a game icon for ${label}`} onPress={() => setInTheLibrary(true)}>
          <Swords size={15} aria-hidden />
        </Button>
      )}
      {isInTheLibrary && <IconLibrary folder={form} onPick={onChoose} onClose={() => setInTheLibrary(false)} />}
      {!form.atTable && <Chooser label={`Choose a file for ${label}`} endings={endings} onChoose={receive} />}
      <Fault message={fault} />
    </div>
  );
}

export const PICTURE: Look = { label: "Picture", control: (props) => <FileControl {...props} isPicture /> };
export const SPREADSHEET: Look = {
  label: "Spreadsheet",
  control: (props) => <FileControl {...props} isPicture={false} />,
};
