// What the page says before its script has run. The build writes it out in every language.

import { tr } from "../messages.js";
import { OLDEST } from "../python/browsers.js";

export function startingNotice() {
  return {
    name: tr("Mazes & Ladders"),
    starting: tr("Starting…"),
    stuck: tr(
      "The page has not started. It needs JavaScript, and Chrome or Edge {chrome}, Firefox {firefox}, Safari {safari} or a later one. It also needs all of its files.",
      OLDEST,
    ),
    filter: tr("A web filter, such as a school’s, may be the cause."),
    retry: tr("Try again"),
  };
}
