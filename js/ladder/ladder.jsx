// A ladder as a list of words, a tile for each letter.

/**
 * @typedef {object} Rung
 * @property {string} word
 * @property {string[]} letters
 * @property {number | null} changed which letter differs from the rung before
 * @property {boolean} rare
 */

/** @param {{ rungs: Rung[], name: string }} props */
export function Ladder({ rungs, name }) {
  return (
    <ol class="ladder" aria-label={name}>
      {rungs.map((rung) => (
        <li
          key={rung.word}
          class={rung.rare ? "rare" : undefined}
          // Otherwise the tiles are read out one letter at a time.
          aria-label={rung.rare ? `${rung.word}, a rare word` : rung.word}
        >
          {rung.letters.map((letter, index) =>
            index === rung.changed ? (
              <mark key={index}>{letter}</mark>
            ) : (
              <span key={index}>{letter}</span>
            ),
          )}
        </li>
      ))}
    </ol>
  );
}
