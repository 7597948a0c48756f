// A canvas that is never shown.

/**
 * @param {number} width
 * @param {number} height
 */
export function scratch(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
