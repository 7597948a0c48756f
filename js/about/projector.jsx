// The projector view: the whole screen, in large type.

import { useLayoutEffect, useState } from "preact/hooks";
import { tr } from "../messages.js";

export function ProjectorButton() {
  const [isOn, setOn] = useState(false);
  const root = document.documentElement;
  useLayoutEffect(() => {
    root.classList.toggle("projector", isOn);
    const follow = () => document.fullscreenElement || setOn(false); // Escape ends it.
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, [isOn]);
  const toggle = () => {
    setOn(!isOn);
    // Where full screen is refused, the large type still helps.
    (isOn ? document.exitFullscreen?.() : root.requestFullscreen?.())?.catch(() => {});
  };
  return (
    <button type="button" class="quiet for-projector" onClick={toggle}>
      {isOn ? tr("Leave projector") : tr("Projector")}
    </button>
  );
}
