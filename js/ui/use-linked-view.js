// A tab's linked view, for as long as the tab is on screen.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { useStore } from "../store.js";
import { currentLink, tabOf, visited } from "./address.js";
import { LinkedView } from "./linked-view.js";
import { mayHoldUnsaved } from "./unsaved.js";

/**
 * @typedef {import("./linked-view.js").Fields} Fields
 * @typedef {import("./linked-view.js").View} View
 */

/**
 * @template {View} V
 * @param {string} tab
 * @param {Fields} defaults what the controls show until Python has answered
 * @param {import("./linked-view.js").Show<V>} show
 * @param {(link: string) => V | undefined} [readyMade] a view that needs no Python
 */
export function useLinkedView(tab, defaults, show, readyMade) {
  const linked = useMemo(() => new LinkedView(show), []);
  const state = useStore(linked.state);
  useLayoutEffect(() => {
    linked.open(currentLink(), readyMade?.(currentLink()));
    const stop = visited.listen((link) => {
      if (tabOf(link) === tab) linked.open(link, readyMade?.(link));
      else linked.leave();
    });
    return () => {
      stop();
      linked.close();
    };
  }, []);
  useLayoutEffect(() => mayHoldUnsaved(() => Object.keys(linked.state.value.drafts).length), []);
  useLayoutEffect(() => {
    if (state === linked.state.value) linked.rendered();
  });
  /** @type {Fields} */
  const fields = { ...defaults, ...state.view?.fields, ...state.request?.changes };
  return { ...state, fields, linked };
}
