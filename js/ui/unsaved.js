// Whether the page holds anything that a reload would lose, such as pupils' names.

/** @type {Set<() => unknown>} */
const holders = new Set();

/** @param {() => unknown} holdsSome */
export function mayHoldUnsaved(holdsSome) {
  holders.add(holdsSome);
  return () => void holders.delete(holdsSome);
}

export const hasUnsaved = () => [...holders].some((holdsSome) => holdsSome());
