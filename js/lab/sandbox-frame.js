// A worker behind two walls. Its frame has no origin, so the site's storage is not its own, and
// the frame's policy, which the worker inherits, names no address that it may ask for.

import { addressOf } from "../python/data-worker.js";

// The build puts this script's hash in the page's policy.
export const FRAME_SCRIPT = `
onmessage = ({ source, data: address, ports: [page] }) => {
  if (source !== parent) return;
  const worker = new Worker(address, { type: "module" });
  page.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    page.postMessage({ crashed: event.message || "" });
  };
};`;

// A script must pass the page's policy too, so the only inline one that runs is that above.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:";

/**
 * @param {string} source of a module
 * @returns {{ port: MessagePort, close: () => void }} the port talks to the worker
 */
export function walledWorker(source) {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.setAttribute("sandbox", "allow-scripts");
  // Spelt in two halves, since the single file cannot hold a closing script tag.
  const closing = ["<", "script>"].join("/");
  const html = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}${closing}`;
  // Unlike `srcdoc`, this is no secure context, so it is not even offered caches or files.
  frame.src = `data:text/html,${encodeURIComponent(html)}`;
  frame.onload = () => frame.contentWindow?.postMessage(addressOf(source), "*", [port2]);
  document.body.append(frame);
  return {
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}
