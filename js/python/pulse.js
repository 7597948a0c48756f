// Tells a worker that has died from one that is busy. Neither can answer, and browsers report
// no death. So the worker has a child that beats by itself, and dies with it.

import { addressOf } from "./data-worker.js";

const CHILD = "onmessage = ({ ports: [port] }) => setInterval(() => port.postMessage(0), 500);";

/** Call it in the worker. @returns {MessagePort} for the page to listen to */
export function startPulse() {
  const { port1, port2 } = new MessageChannel();
  const child = new Worker(addressOf(CHILD));
  child.onerror = (event) => event.preventDefault(); // Python can do without it.
  child.postMessage(null, [port2]);
  return port1;
}
