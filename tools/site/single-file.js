// The whole site as one page: the same script, with its files in inert tags instead of on a server.

import { gzipSync } from "node:zlib";
import { digest } from "./output.js";
import { page, SCRIPT_HASHES } from "./page.js";

/**
 * @param {{ script: string, styles: string }} app
 * @param {Record<string, string | Uint8Array>} assets by name
 * @param {Buffer} icon
 */
export function singleFile({ script, styles }, assets, icon) {
  if (/<\/script|<!--/i.test(script)) throw new Error("The script cannot be put inside a page.");
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(script, "base64")}' ${SCRIPT_HASHES} data: 'wasm-unsafe-eval'`,
    `style-src 'sha256-${digest(styles, "base64")}'`,
    "img-src blob: data:",
    "worker-src data:",
    "frame-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const packed = Object.entries(assets).map(([name, content]) => {
    const text = gzipSync(content, { level: 9 }).toString("base64");
    return `<script type="application/gzip" data-asset="${name}">${text}</script>`;
  });
  return page([
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`,
    `<style>${styles}</style>`,
    `<script type="module">${script}</script>`,
  ]).replace(/<\/body>(?=\s*<\/html>\s*$)/, () => `${packed.join("\n")}\n</body>`);
}
