// Tells a canvas when to paint itself again.

import { useLayoutEffect, useState } from "preact/hooks";

/**
 * The element's size in device pixels: a new object whenever the size, the pixel ratio or the
 * theme changes.
 * @param {{ current: HTMLElement | null }} ref
 */
export function useCanvasSize(ref) {
  const [size, setSize] = useState(/** @type {{ width: number, height: number } | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const box = element.getBoundingClientRect();
      /** @type {(from: number, to: number) => number} */
      const pixels = (from, to) =>
        Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
      return { width: pixels(box.left, box.right), height: pixels(box.top, box.bottom) };
    };
    const repaint = () => setSize(measure());
    const resize = () => {
      const now = measure();
      setSize((old) => (old?.width === now.width && old.height === now.height ? old : now));
    };
    const observer = new ResizeObserver(resize);
    const theme = matchMedia("(prefers-color-scheme: dark)");
    observer.observe(element);
    theme.addEventListener("change", repaint);
    element.addEventListener("contextrestored", repaint); // A browser may wipe a canvas.
    addEventListener("resize", resize); // Zooming changes the pixel ratio.
    repaint();
    return () => {
      observer.disconnect();
      theme.removeEventListener("change", repaint);
      element.removeEventListener("contextrestored", repaint);
      removeEventListener("resize", resize);
    };
  }, []);
  return size;
}
