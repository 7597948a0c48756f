// Notes in `window.trampolines` which trampoline each Python uses, once it has started.
//
// Pyodide's JavaScript trampoline looks a C function up in a table at every call. Nothing else
// looks the same one up again and again. Every worker's source passes through a TextDecoder or a
// Blob, so a counter can be put in front of it there.

function inTheWorker(userAgent) {
  if (userAgent) Object.defineProperty(navigator, "userAgent", { value: userAgent });
  const seen = new Set();
  let repeats = 0;
  const { get } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.get = function (index) {
    if (seen.has(index)) repeats += 1;
    seen.add(index);
    return get.call(this, index);
  };
  const post = self.postMessage.bind(self);
  self.postMessage = (message, ...rest) => {
    if (message.started) message.trampoline = repeats > 10_000 ? "JavaScript" : "WebAssembly";
    post(message, ...rest);
  };
}

const { decode } = TextDecoder.prototype;
TextDecoder.prototype.decode = function (bytes) {
  const text = decode.call(this, bytes);
  if (!text.includes("pyodide.invalid")) return text;
  return `(${inTheWorker})(${JSON.stringify(window.workersClaimToBe)});${text}`;
};
window.Blob = new Proxy(Blob, {
  construct(RealBlob, [parts, options]) {
    const isScript = options?.type === "text/javascript";
    return new RealBlob(isScript ? [new TextDecoder().decode(parts[0])] : parts, options);
  },
});

window.trampolines = [];
const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data").get;
Object.defineProperty(MessageEvent.prototype, "data", {
  get() {
    const message = data.call(this);
    if (message?.trampoline) {
      window.trampolines.push(message.trampoline);
      delete message.trampoline;
    }
    return message;
  },
});
