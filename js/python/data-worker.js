// A worker that is sent its own source. It has no origin, so it starts even in a page opened from
// disk, where browsers refuse workers made from files or from blobs.

// Messages that arrive while the source is being imported are handed on afterwards.
const LOADER = `
const early = [];
onmessage = async ({ data: source }) => {
  onmessage = (event) => early.push(event);
  await import("data:text/javascript;charset=utf-8," + encodeURIComponent(source)).catch(reportError);
  for (const event of early.splice(0)) onmessage(event);
};`;

export const LOADER_URL = `data:text/javascript,${encodeURIComponent(LOADER)}`;

/** @param {string} source of a module that sets `self.onmessage` */
export function dataWorker(source) {
  const worker = new Worker(LOADER_URL, { type: "module" });
  worker.postMessage(source);
  return worker;
}
