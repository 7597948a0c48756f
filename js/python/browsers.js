// The oldest browsers that can run the site, and how to tell one that is older still.

/** Our messages follow this, and so does the check for features that are too new. */
export const OLDEST = { chrome: "100", firefox: "114", safari: "16.4" };

/** For each of those browsers, this tries the newest thing that we need of it. */
export function isNewEnough() {
  return (
    typeof AbortSignal.prototype.throwIfAborted === "function" && // Chrome
    hasModuleWorkers() && // Firefox
    typeof DecompressionStream === "function" // Safari
  );
}

/** Only a browser that has them reads the option `type`. Throwing then means that none starts. */
function hasModuleWorkers() {
  let wasRead = false;
  try {
    new Worker("data:,", {
      /** @returns {never} */
      get type() {
        wasRead = true;
        throw new Error();
      },
    }).terminate();
  } catch {
    // That was our own error.
  }
  return wasRead;
}
