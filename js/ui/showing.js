// Lists what is on screen in <html data-showing>, so that styles around it can make room.
// The selector :has() would see for itself, but the oldest browsers that we serve lack it.

import { useLayoutEffect } from "preact/hooks";

/** @type {string[]} A name is here once for each view that shows it. */
const names = [];

/**
 * While this view is on screen, styles may begin with [data-showing~="name"].
 * @param {string} name
 * @param {boolean} [isShown]
 */
export function useShowing(name, isShown = true) {
  useLayoutEffect(() => {
    if (!isShown) return;
    names.push(name);
    publish();
    return () => {
      names.splice(names.indexOf(name), 1);
      publish();
    };
  }, [name, isShown]);
}

function publish() {
  document.documentElement.dataset.showing = names.join(" ");
}
