// Starts the page. The language comes first, since modules translate their labels as they load.

import { tr } from "./messages.js";
import { isNewEnough, OLDEST } from "./python/browsers.js";
import { loadLanguage } from "./python/language.js";
import { wantedLanguage } from "./ui/language-choice.js";

loadLanguage(wantedLanguage).then(start);

function start() {
  if (!isNewEnough()) sayTooOld();
  else if (hasStyles()) run();
  // If they never come, the notice stays. It says why that may be, and offers another try.
  else addEventListener("load", start);
}

async function run() {
  const { headStart } = await import("./head-start.js");
  await headStart();
  await import("./app.jsx");
}

function hasStyles() {
  return getComputedStyle(document.documentElement).getPropertyValue("--ink") !== "";
}

function sayTooOld() {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.textContent = tr(
    "This browser is too old. Use Chrome or Edge {chrome}, Firefox {firefox}, Safari {safari}, or a later one. An iPad or iPhone needs version {safari} of its system.",
    OLDEST,
  );
  document.querySelector(".starting")?.replaceWith(alert);
  document.documentElement.dataset.state = "error";
}
