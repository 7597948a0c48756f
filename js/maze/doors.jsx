// The ways from the first screen to the rest of the site.

import { tr } from "../messages.js";
import { TodayTile, TrailTile } from "../progress/tiles.jsx";
import { Sheet } from "../ui/sketch.jsx";
import { Tile, TileGroup } from "../ui/tiles.jsx";

export function Doors() {
  return (
    <TileGroup label={tr("More to do")} kind="doors">
      <TodayTile tab="maze" />
      <TodayTile tab="ladder" />
      <TrailTile />
      <Tile label={tr("Worksheets")} onClick={() => location.assign("#/print")}>
        <Sheet sketch="medium" />
      </Tile>
      <Tile label={tr("Lessons")} onClick={() => location.assign("#/help?page=lesson-union-find")}>
        <svg class="tree" viewBox="0 0 44 44" aria-hidden="true">
          <path d="M22 7L11 22 6 37M11 22l11 15M22 7l13 15" />
          {[22, 11, 35, 6, 22].map((x, node) => (
            <circle key={node} cx={x} cy={7 + 15 * Math.ceil(node / 2)} r={5} />
          ))}
        </svg>
      </Tile>
    </TileGroup>
  );
}
