// A ladder as a list of words, a tile for each letter.

/**
 * @typedef {object} Rung
 * @property {string} word
 * @property {string[]} letters
 * @property {number | null} changed which letter differs from the rung before
 * @property {boolean} rare
 * @property {boolean[]} [matches] in a game, the letters that are the same as the goal's
 */

/** @param {{ rungs: Rung[], name: string }} props */
export function Ladder({ rungs, name }) {
  return (
    <ol class="ladder" aria-label={name}>
      {rungs.map((rung, number) => (
        <li
          key={rung.word}
          class={rung.rare ? "rare" : undefined}
          style={{ "--rung": number }}
          dir="auto"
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

/**
 * Without this, the tiles would be read out one letter at a time.
 * @param {Rung} rung
 */
function spoken({ word, rare, letters, matches }) {
  const matching = letters.filter((_, index) => matches?.[index]).join(" ");
  return [word, rare && "a rare word", matching && `matching: ${matching}`]
    .filter(Boolean)
    .join(", ");
}
