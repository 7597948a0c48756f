// A ladder as a list of words, a tile for each letter.

import { listed, tr } from "../messages.js";
import { useShowing } from "../ui/showing.js";

/** @param {{ rungs: Py.Rung[], name: string }} props */
export function Ladder({ rungs, name }) {
  const hasMeanings = rungs.some((rung) => rung.meaning);
  useShowing("rungs");
  useShowing("meanings", hasMeanings);
  return (
    <ol class="ladder" aria-label={name}>
      {rungs.map((rung, number) => (
        <li
          key={rung.word}
          class={rung.rare ? "rare" : undefined}
          style={{ "--rung": number }}
          dir="auto"
          data-note={
            [rung.rare && tr("rare"), rung.meaning].filter(Boolean).join(" · ") || undefined
          }
          aria-description={rung.meaning || undefined}
          aria-label={spoken(rung)}
        >
          {rung.letters.map((letter, index) => {
            const Tile = index === rung.changed ? "mark" : "span";
            return (
              <Tile key={index} class={rung.matches?.[index] ? "match" : undefined}>
                {letter}
              </Tile>
            );
          })}
        </li>
      ))}
    </ol>
  );
}

/** @param {Py.Rung[]} rungs */
export const widest = (rungs) => Math.max(1, ...rungs.map((rung) => rung.letters.length));

/**
 * Without this, the tiles would be read out one letter at a time.
 * @param {Py.Rung} rung
 */
function spoken({ word, rare, letters, matches }) {
  const matching = letters.filter((_, index) => matches?.[index]).join(" ");
  return listed(
    [
      word,
      rare ? tr("a rare word") : "",
      matching && tr("matching: {letters}", { letters: matching }),
    ].filter(Boolean),
  );
}
