// An extra that a view asks Python for once it is on screen.

import { useLayoutEffect, useState } from "preact/hooks";
import { callPython } from "../python/client.js";

/**
 * Undefined until the answer to these very arguments has come. The page does not wait for it.
 * @template {import("../python/client.js").CallName} N
 * @template {Py.Calls[N]["args"]} A
 * @param {N} name
 * @param {import("../python/client.js").Arguments<N, A>} args
 */
export function usePythonAnswer(name, args) {
  const question = JSON.stringify([name, args]);
  const [latest, setLatest] = useState({
    question: "",
    answer: /** @type {Py.Calls[N]["reply"] | undefined} */ (undefined),
  });
  useLayoutEffect(() => {
    const abort = new AbortController();
    callPython(name, args, { signal: abort.signal }).then(
      (answer) => setLatest({ question, answer }),
      () => {}, // The view's own calls report a failure.
    );
    return () => abort.abort();
  }, [question]);
  return latest.question === question ? latest.answer : undefined;
}
