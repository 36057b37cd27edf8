/** Holds the layers of src/, as part of `npm run lint`. Types, tests and lazy imports count like any others. */

/** Every folder, lowest first. A file imports only from its own folder and from those before it. */
const LAYERS = [
  ...["text", "protocol", "geometry", "platform", "styles", "cards"],
  ...parted("prediction", ["model", "placement", "actions"]),
  ...["connection", "catalogue", "ui", "rules", "sharing"],
  ...parted("table", ["layout", "drawing", "stage", "render", "menus", "gestures"]),
  ...["access", "away", "decks", "hints", "minimap", "playtest", "sound"],
  ...parted("panels", ["cards", "hud", "dialogs", "drawer"]),
  ...parted("editor", [
    ...["geometry", "gameFile", "model", "gestures"],
    ...parted("inspector", ["controls", "board", "steps"]),
    ...["panels", "atTable"],
  ]),
  ...["replay", "report", "lobby"],
  ...parted("studio", [
    ...["merge", "model", "sandbox", "cardData", "rules", "history"],
    ...parted("cardLayouts", ["model", "starters", "canvas", "inputs", "settings"]),
  ]),
  "pages",
];

/** A folder's own files stand above its subfolders. */
function parted(folder, subfolders) {
  return [...subfolders.map((subfolder) => `${folder}/${subfolder}`), folder];
}

const filesIn = (folders) => `^src/(${folders.join("|")})/[^/]+$`;

export default {
  forbidden: [
    ...LAYERS.map((folder, index) => ({
      name: `${folder} imports only from lower folders`,
      severity: "error",
      from: { path: filesIn([folder]) },
      to: { path: "^src/", pathNot: filesIn(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: "each folder is listed in .dependency-cruiser.js",
      severity: "error",
      from: {},
      // A rule about modules needs a count. Unlike one about imports, it also finds a file that nothing imports.
      module: { path: "^src/", pathNot: [filesIn(LAYERS), "^src/main\\.tsx$"], numberOfDependentsLessThan: 100 },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
