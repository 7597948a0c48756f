// Lets a new page use a Python that has already started. It runs before the site's own script.
//
// One page, the keeper, starts the site in the usual way. Each test's page is opened by the keeper,
// so none of the page's memory is shared, and its first worker is a line to the keeper's.

const RealWorker = Worker;
const IDS_A_LOAN = 1e6;

if (window.name === "keeper") {
  let worker;
  let image;
  let firstId = 0;
  window.Worker = class extends RealWorker {
    constructor(...args) {
      super(...args);
      worker = this;
      this.addEventListener("message", ({ data }) => (image = data.image ?? image));
    }
  };
  window.lend = (port) => {
    window.isLent = true; // Until the next test, so that a reload starts Python afresh.
    firstId += IDS_A_LOAN;
    worker.onmessage = ({ data }) => {
      window.hasCrashed ||= "crashed" in data;
      if (!(data.id < firstId)) port.postMessage({ ...data, id: data.id - firstId });
    };
    port.onmessage = ({ data }) => {
      if (data.type !== "start") return worker.postMessage({ ...data, id: data.id + firstId });
      if (image) port.postMessage({ image }); // For the Lab's Pythons, and for a reload.
      port.postMessage({ started: true });
    };
  };
} else if (window === top && location.protocol === "http:" && window.opener) {
  window.Worker = class {
    constructor(...args) {
      void args[1].type; // As a browser does. The page's check for module workers ends here.
      const { port1, port2 } = new MessageChannel();
      if (!opener.isLent) opener.lend(port2);
      // biome-ignore lint/correctness/noConstructorReturn: it stands in for another constructor
      else return new RealWorker(...args);
      port1.onmessage = (event) => this.onmessage(event);
      this.postMessage = (message) => port1.postMessage(message);
      this.terminate = () => port1.close();
    }
  };
}
