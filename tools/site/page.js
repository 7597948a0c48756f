// Turns the repository's index.html into the site's.

import { readFileSync } from "node:fs";
import { FRAME_SCRIPT } from "../../js/lab/sandbox-frame.js";
import { OLDEST } from "../../js/python/browsers.js";
import { digest } from "./output.js";

// For when the page's own script has not come, so it is written for browsers of any age.
// A link could not try again: one with no # drops the rest of the address, and one with it loads nothing.
const RETRY_SCRIPT = `
var stuck = document.querySelector(".if-stuck");
var files = document.querySelectorAll("script[src], link[rel=stylesheet]");
var button = stuck.querySelector("button");
button.hidden = false;
button.onclick = function () {
  // A filter's page may be in the browser's cache, where a reload would find it.
  var fresh = [].map.call(files, function (file) {
    return fetch(file.src || file.href, { cache: "reload" }).then(function (reply) { return reply.blob(); });
  });
  function reload() { location.reload(); }
  Promise.all(fresh).then(reload, reload);
};
addEventListener("error", function () { stuck.classList.remove("late"); }, true);`;

/** The inline scripts that may run. The Lab's frame inherits the page's policy, so its is one. */
export const SCRIPT_HASHES = [RETRY_SCRIPT, FRAME_SCRIPT]
  .map((script) => `'sha256-${digest(script, "base64")}'`)
  .join(" ");

export const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${SCRIPT_HASHES} 'wasm-unsafe-eval'`,
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "worker-src 'self' blob: data:",
  "frame-src data:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const STARTING = `<div class="starting stack">
          <p>Starting…</p>
          <div class="if-stuck late">
            <p>
              The page has not started. It needs JavaScript, and Chrome or Edge ${OLDEST.chrome},
              Firefox ${OLDEST.firefox}, Safari ${OLDEST.safari} or a later one. It also needs all of
              its files. A web filter, such as a school’s, may be the cause.
            </p>
            <button type="button" hidden>Try again</button>
          </div>
        </div>
        <script>${RETRY_SCRIPT}</script>`;

/** @param {string[]} head the tags that load the page */
export function page(head) {
  return readFileSync("index.html", "utf8")
    .replace(/<!-- The build .*? -->/, () => head.join("\n    "))
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/s, () => STARTING);
}
