// Asks the browser not to clear this site's storage when it wants the room.

let hasAsked = false;

/** Call it only as the user makes something worth keeping, since Firefox puts the question to them. */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  // Plain http has no way to ask. Whatever the answer, a backup is the only sure thing.
  navigator.storage?.persist?.().catch(() => {});
}
