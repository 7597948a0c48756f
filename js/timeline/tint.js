// A colour for each chamber.

/** Chambers share this many colours, so that they can be painted in batches. */
export const TINTS = 121;
const GOLDEN_ANGLE = 137.508;

/**
 * Nearby numbers differ in hue and in lightness, so they differ without colour vision too.
 * @param {number} number from 1
 * @param {string} lightness of the theme, if the colour is for a canvas
 */
export function tint(number, lightness = "var(--tint-lightness)") {
  const index = (number - 1) % TINTS;
  const [hue, shift] = [Math.round((index * GOLDEN_ANGLE) % 360), ((index % 3) - 1) * 8];
  return `hsl(${hue} 42% calc((${lightness} + ${shift}) * 1%))`;
}
