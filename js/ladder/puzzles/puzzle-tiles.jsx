// Puzzles to play with one click.

import "./puzzles.css";
import { tr } from "../../messages.js";
import { TodayTile, TrailTile } from "../../progress/tiles.jsx";
import { Sketch } from "../../ui/sketch.jsx";
import { Tile, TileGroup } from "../../ui/tiles.jsx";

/** @param {{ onPlay: import("./offers.jsx").Play }} props */
export function PuzzleTiles({ onPlay }) {
  return (
    <TileGroup label={tr("Play a puzzle")} kind="ladder-part">
      <TodayTile tab="ladder" />
      <Tile label={tr("A new ladder")} onClick={() => onPlay({ level: "easy" })}>
        <Sketch name="four-letters" />
      </Tile>
      <Tile label={tr("A clue ladder")} onClick={() => onPlay({ kind: "clue" })}>
        <Sketch name="clues" />
      </Tile>
      <TrailTile />
    </TileGroup>
  );
}
