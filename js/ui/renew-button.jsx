// "New maze" or "New set": another of the kind that the form describes.

/**
 * @param {object} props
 * @param {() => void} props.onRenew
 * @param {string} [props.kind]
 * @param {string} props.children
 */
export function RenewButton({ onRenew, kind, children }) {
  return (
    <button
      type="button"
      class={kind}
      // If the focus left a typed seed first, that would be used up before this press arrived.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        onRenew();
        event.currentTarget.focus();
      }}
    >
      {children}
    </button>
  );
}
