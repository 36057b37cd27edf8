import { ProblemAlert, Sheet } from "../../../ui/controls";
import { Chooser, PICTURES, theOneOf, useFiles, usePicture } from "./files";
import { Shelf, type ShelfProps } from "./Shelf";

function Thumbnail({ folder, path }: Pick<ShelfProps, "folder"> & { path: string }) {
  const address = usePicture(folder, path);
  return address && <img src={address} alt="" />;
}

/** The pictures in the game's folder, and a way to add one. */
export function PictureShelf({ folder, onPick, onClose }: ShelfProps) {
  const pick = (path: string) => {
    onPick(path);
    onClose();
  };
  const { zone, receive, fault } = useFiles(async (files) => {
    const [first] = files;
    for (const file of files.slice(1)) await folder.upload(theOneOf([file], PICTURES));
    if (first) pick(await folder.upload(theOneOf([first], PICTURES)));
  });
  return (
    <Sheet title="The game’s pictures" wide onClose={onClose}>
      <div className="sheet picture-shelf" {...zone}>
        <Shelf
          label="Search the pictures"
          names={folder.pictures}
          pictureOf={(path) => <Thumbnail folder={folder} path={path} />}
          captionOf={(path) => path.replace(/^art\//, "")}
          onPick={pick}
        />
        <Chooser label="Drop or choose pictures" endings={PICTURES} takesMany onChoose={receive} />
        <ProblemAlert>{fault}</ProblemAlert>
      </div>
    </Sheet>
  );
}
