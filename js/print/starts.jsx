// The pictured sheets that a print job starts from.

import { useContext } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue } from "../python/language.js";
import { FormContext } from "../ui/fields.jsx";
import { changingList, ENGLISH, readersLanguage } from "../ui/lists/languages.js";
import { usePick } from "../ui/maze-form/options.jsx";
import { Sheet } from "../ui/sketch.jsx";
import { Tile, TileGroup } from "../ui/tiles.jsx";

const { kinds, defaults } = catalogue.print;

/** @type {Record<string, string>} */
const SKETCHES = { mazes: "hard", ladders: "four-letters", "clue-ladders": "clues", book: "hex" };

/** @type {{ label: string, sketch: string, name: "level" | "shape", value: string }[]} */
const SORTS_OF_MAZE = [
  { label: tr("First mazes"), sketch: "look-corridors", name: "level", value: "starter" },
  { label: tr("Round mazes"), sketch: "circle", name: "shape", value: "circle" },
];

/**
 * Plain ladders begin in the page's language, and clue ladders in English, which has our clues.
 * @param {string} kind
 * @param {import("../ui/linked-view.js").Fields} fields
 */
function firstWords(kind, fields) {
  const hasOwnWords = fields.spelling || fields.own || fields.clues;
  if (hasOwnWords || kind === fields.kind) return {};
  if (kind === "ladders" && fields.words === ENGLISH) {
    return changingList(fields, { words: readersLanguage() });
  }
  const isOurOtherList = fields.words in catalogue.puzzles.otherLanguages;
  return kind === "clue-ladders" && isOurOtherList ? changingList(fields, { words: ENGLISH }) : {};
}

export function Starts() {
  const { change } = useContext(FormContext);
  const { fields, pick } = usePick();
  const sort = SORTS_OF_MAZE.find(
    ({ name, value }) => fields.kind === "mazes" && fields[name] === value,
  );
  // Going from one sort of maze to another undoes the first. A look at ladders undoes nothing.
  const usualMazes = sort ? { [sort.name]: defaults[sort.name] } : {};
  const [mazes, ...others] = kinds.map(({ value: kind, label }) => (
    <Tile
      key={kind}
      label={label}
      isPressed={kind === fields.kind && !sort}
      onClick={() =>
        change({ kind, ...(kind === "mazes" ? usualMazes : firstWords(kind, fields)) })
      }
    >
      <Sheet sketch={SKETCHES[kind]} isBook={kind === "book"} />
    </Tile>
  ));
  return (
    <TileGroup label={tr("What to print")} kind="starts">
      {mazes}
      {SORTS_OF_MAZE.map((each) => (
        <Tile
          key={each.label}
          label={each.label}
          isPressed={each === sort}
          onClick={() => pick({ kind: "mazes", ...usualMazes, [each.name]: each.value })}
        >
          <Sheet sketch={each.sketch} />
        </Tile>
      ))}
      {others}
    </TileGroup>
  );
}
