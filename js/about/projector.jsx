// The button that starts and ends the projector view.

import { tr } from "../messages.js";
import { useStore } from "../store.js";
import { projecting, startProjecting, stopProjecting } from "../ui/projector.js";

export function ProjectorButton() {
  const isOn = useStore(projecting);
  return (
    <button
      type="button"
      class="quiet for-projector"
      onClick={isOn ? stopProjecting : startProjecting}
    >
      {isOn ? tr("Leave projector") : tr("Projector")}
    </button>
  );
}
