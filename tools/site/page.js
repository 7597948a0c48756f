// Turns the repository's index.html into the site's.

import { readFileSync } from "node:fs";
import { FRAME_SCRIPT } from "../../js/lab/sandbox-frame.js";
import { setLanguage } from "../../js/messages.js";
import { startingNotice } from "../../js/ui/starting-notice.js";
import { digest } from "./output.js";

// For when the page's own script has not come, so it is written for browsers of any age.
// A link could not try again: one with no # drops the rest of the address, and one with it loads nothing.
const NOTICE_SCRIPT = `
var asked = /^#\\/print/.test(location.hash) ? /page-lang=([\\w-]+)/ : /lang=([\\w-]+)/;
var tag = (asked.exec(location.href) || [0, navigator.language])[1];
[].forEach.call(document.querySelectorAll(".notice *"), function (part) {
  var words = part.getAttribute("data-in-" + tag) || part.getAttribute("data-in-" + tag.split("-")[0]);
  if (words) { part.textContent = words; part.lang = tag; }
});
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
export const SCRIPT_HASHES = [NOTICE_SCRIPT, FRAME_SCRIPT]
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

/** @param {string[]} head the tags that load the page */
export function page(head) {
  return readFileSync("index.html", "utf8")
    .replace(/<!-- The build .*? -->/, () => head.join("\n    "))
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/s, notice);
}

/** It is in English, with each other language's words beside, for the script to put in. */
function notice() {
  const tags = Object.keys(JSON.parse(readFileSync("build/languages/names.json", "utf8")));
  const words = tags.map((tag) => {
    const path = `build/languages/${tag}.json`;
    setLanguage(
      tag === "en" ? { messages: {}, forms: [] } : JSON.parse(readFileSync(path, "utf8")),
    );
    return { tag: tag.toLowerCase(), ...startingNotice() };
  });
  /** @type {(element: string, part: keyof (typeof words)[0], attributes?: string) => string} */
  const saying = (element, part, attributes = "") => {
    const [english, ...others] = words.map((each) => escaped(each[part]));
    const beside = others.map((text, at) => ` data-in-${words[at + 1].tag}="${text}"`);
    return `<${element}${attributes}${beside.join("")}>${english}</${element}>`;
  };
  return `${saying("h1", "name")}
        <div class="starting stack">
          ${saying("p", "starting")}
          <div class="if-stuck late">
            <p>${saying("span", "stuck")} ${saying("span", "filter")}</p>
            ${saying("button", "retry", ' type="button" hidden')}
          </div>
        </div>
        <script>${NOTICE_SCRIPT}</script>`;
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);
