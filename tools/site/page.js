// Turns the repository's index.html into the site's.

import { readFileSync } from "node:fs";
import { FRAME_SCRIPT } from "../../js/lab/sandbox-frame.js";
import { digest } from "./output.js";

/** The Lab's frame inherits the page's policy, which must so allow its script and its worker. */
export const FRAME_HASH = `'sha256-${digest(FRAME_SCRIPT, "base64")}'`;

export const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${FRAME_HASH} 'wasm-unsafe-eval'`,
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self' blob: data:",
  "frame-src data:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const STARTING = `<p>Starting…</p>
        <p class="if-stuck">
          The page has not started. It needs JavaScript, a browser from 2023 or later, and all of
          its files. <a href="">Try again</a>
        </p>`;

/** @param {string[]} head the tags that load the page */
export function page(head) {
  return readFileSync("index.html", "utf8")
    .replace(/<!-- The build .*? -->/, () => head.join("\n    "))
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/s, () => STARTING);
}
