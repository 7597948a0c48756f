// Turns the repository's index.html into the site's.

import { readFileSync } from "node:fs";

export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self' blob:",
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
