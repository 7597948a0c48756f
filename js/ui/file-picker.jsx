// A button that asks for a file.

import { useRef } from "preact/hooks";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {(file: File) => void} [props.onFile]
 * @param {(files: File[]) => void} [props.onFiles] in place of `onFile`, if several may be chosen
 * @param {boolean} [props.picksFolder]
 * @param {string} [props.accept]
 */
export function FilePicker({ label, onFile, onFiles, picksFolder, accept }) {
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
        multiple={Boolean(onFiles)}
        {...(picksFolder && { webkitdirectory: true })}
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length) onFiles ? onFiles(files) : onFile?.(files[0]);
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
