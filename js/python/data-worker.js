// A worker whose address is its own source has no origin. So it starts even in a page that has
// none, where browsers refuse workers made from files or from blobs.

/**
 * The whole source goes in the address, so that no policy need allow importing a script.
 * Chromium takes addresses of up to 2 MB, so only what must be escaped is.
 * @param {string} source
 */
export function addressOf(source) {
  const named = `${source}\n//# sourceURL=worker.js`; // Or each line of a stack trace quotes it all.
  return `data:text/javascript;charset=utf-8,${named.replace(/[%#?\t\r\n]/g, encodeURIComponent)}`;
}
