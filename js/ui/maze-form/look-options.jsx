// How a maze is drawn. None of this changes the maze.

import { useContext, useState } from "preact/hooks";
import { tr, trIn } from "../../messages.js";
import { catalogue } from "../../python/language.js";
import { FormContext } from "../fields.jsx";
import { usePythonAnswer } from "../python-answer.js";
import { Sketch } from "../sketch.jsx";
import { Tiles } from "../tiles.jsx";
import { Folded } from "../workspace.jsx";

const { looks, thicknesses, palettes, themes, pictureSide } = catalogue.maze;
const USUAL = { look: "lines", thickness: "medium", palette: "ink", theme: "none" };
const THEMES = [
  { value: "none", label: trIn("pictures", "None") },
  { value: "mixed", label: tr("Surprise me") },
  ...themes,
];
const BY_LEVEL = { value: "", label: tr("By level") };
/** @type {Record<string, string>} */
const SIGNS = { "": "✱", none: "→", mixed: "?" };

/** @param {{ isForPaper?: boolean }} props On paper there is no colour, and a level has a look. */
export function LookOptions({ isForPaper = false }) {
  const [wasOpened, setOpened] = useState(false);
  return (
    <Folded label={tr("Look and pictures")} onOpen={() => setOpened(true)}>
      {wasOpened && <Choices isForPaper={isForPaper} />}
    </Folded>
  );
}

/** @param {{ isForPaper: boolean }} props */
function Choices({ isForPaper }) {
  const { fields, change } = useContext(FormContext);
  const themePictures = usePythonAnswer("looks.theme_pictures", {});
  /** @type {(name: string, value: string) => import("preact").ComponentChildren} */
  const picture = (name, value) => {
    if (value in SIGNS) return SIGNS[value];
    if (name === "theme") return themePictures?.[value].map(ThemePicture);
    return <Sketch name={`${name}-${value}`} />;
  };
  /** @type {(name: keyof typeof USUAL, label: string, choices: import("../fields.jsx").Choice[]) => any} */
  const tiles = (name, label, choices) => {
    const isByLevel = isForPaper && name !== "thickness";
    const usual = isByLevel ? "" : USUAL[name];
    return (
      <Tiles
        label={label}
        choices={isByLevel ? [BY_LEVEL, ...choices] : choices}
        value={fields[name] || usual}
        picture={(value) => picture(name, value)}
        onPick={(value) => change({ [name]: value === usual ? "" : value })}
      />
    );
  };
  return (
    <div class="stack">
      {tiles("look", tr("Walls"), looks)}
      {tiles("thickness", tr("Thickness"), thicknesses)}
      {!isForPaper && tiles("palette", tr("Colour"), palettes)}
      {tiles("theme", tr("Pictures at the ends"), THEMES)}
    </div>
  );
}

/** @param {Py.PictureShape[]} shapes */
function ThemePicture(shapes) {
  return (
    <svg viewBox={`0 0 ${pictureSide} ${pictureSide}`} aria-hidden="true">
      {shapes.map(({ path, isEvenOdd }) => (
        <path key={path} d={path} fill-rule={isEvenOdd ? "evenodd" : "nonzero"} />
      ))}
    </svg>
  );
}
