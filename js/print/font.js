// The sheets' font, for the preview's pictures and for the browser's own printing.

import { loadAsset } from "../python/assets.js";
import { catalogue } from "../python/language.js";

const { fontFamily } = catalogue.print;

/** @type {Promise<Blob> | undefined} */
let loading;

/** An SVG picture cannot use the page's fonts, so each holds this style element. */
export function sheetFont() {
  loading ??= Promise.all([face("regular", "normal"), face("bold", "bold")]).then(
    (rules) => new Blob(["<style>", ...rules, "</style>"]),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/**
 * @param {string} style
 * @param {string} weight
 */
async function face(style, weight) {
  const bytes = await loadAsset(`art/${style}.ttf`);
  document.fonts.add(await new FontFace(fontFamily, bytes, { weight }).load());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // WebKit may paint a picture once, before its font is ready. Without `swap` it then has no text.
  return `@font-face{font-family:${fontFamily};font-weight:${weight};font-display:swap;src:url(data:font/ttf;base64,${data})}`;
}
