// Puzzles to play with one click.

import "./puzzles.css";
import { tr } from "../../messages.js";
import { TodayTile, TrailTile } from "../../progress/tiles.jsx";
import { isEnglish } from "../../ui/lists/languages.js";
import { Sketch } from "../../ui/sketch.jsx";
import { Tile, TileGroup } from "../../ui/tiles.jsx";

/** @param {{ words: string, onPlay: import("./offers.jsx").Play }} props */
export function PuzzleTiles({ words, onPlay }) {
  return (
    <TileGroup label={tr("Play a puzzle")} kind="ladder-part">
      <TodayTile tab="ladder" />
      <Tile label={tr("A new ladder")} onClick={() => onPlay({ words, level: "easy" })}>
        <Sketch name="four-letters" />
      </Tile>
      {isEnglish({ words }) && (
        <Tile label={tr("A clue ladder")} onClick={() => onPlay({ kind: "clue" })}>
          <Sketch name="clues" />
        </Tile>
      )}
      <TrailTile />
    </TileGroup>
  );
}
