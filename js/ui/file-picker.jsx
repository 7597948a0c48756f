// A button that asks for a file.

import { useRef } from "preact/hooks";

/** @param {{ label: string, onFile: (file: File) => void, accept?: string }} props */
export function FilePicker({ label, onFile, accept }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // So that the same file can be chosen again, once mended.
        }}
      />
    </>
  );
}

/**
 * A drop handler that takes a file, and leaves dropped text to the browser.
 * @param {(file: File) => void} onFile
 * @returns {(event: DragEvent) => void}
 */
export const droppedFile = (onFile) => (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  onFile(file);
};
