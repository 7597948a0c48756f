// What either game says when the browser will not keep it.

import { tr } from "../messages.js";

export function NotSaving() {
  return (
    <p class="hint">{tr("This browser is not saving, so a reload will start the game again.")}</p>
  );
}
