// For a screen that needs no Python: it keeps the address and the page's state true by itself.

import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../store.js";
import { setAddress, visited } from "./address.js";
import { beginWork, setFailed } from "./page-state.js";

export function usePlainScreen({ isWorking = false, hasFailed = false } = {}) {
  const link = useStore(visited);
  useLayoutEffect(() => {
    setAddress(link, "replace");
    setFailed(hasFailed);
    let endWork = beginWork();
    if (!isWorking) endWork();
    // The page is not ready until the next link is on screen.
    const stop = visited.listen((next) => {
      if (next === link) return;
      endWork();
      endWork = beginWork();
    });
    return () => {
      stop();
      endWork();
    };
  }, [link, isWorking, hasFailed]);
}
