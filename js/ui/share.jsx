// The Share button: copies the link, and shows it as text and as a QR code for the projector.

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { copy } from "./copy.js";
import { Dialog } from "./dialog.jsx";
import { FormContext } from "./fields.jsx";
import { withLanguage } from "./language-choice.js";
import { ShareReminder } from "./lists/share-reminder.jsx";
import { here, PublicAddressField, usePublicAddress } from "./public-address.jsx";
import { usePythonAnswer } from "./python-answer.js";
import { Starting } from "./status.jsx";

/**
 * @param {object} props
 * @param {string | undefined} props.link
 * @param {string} [props.label]
 * @param {() => void} [props.saveInstead] given if the link cannot hold what is on screen
 * @param {() => void} [props.onOpen]
 * @param {string} [props.message] lines to go before the link
 * @param {string} [props.kind] a class for the button
 */
export function Share({ link, label = tr("Share"), saveInstead, onOpen, message, kind }) {
  const [open, setOpen] = useState(false);
  const words = useContext(FormContext).fields?.words;
  const show = () => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <>
      <button type="button" class={kind} disabled={!link} onClick={show}>
        {label}
      </button>
      {open && link && (
        <Dialog title={tr("Share")} onClose={() => setOpen(false)} kind="share">
          {words && <ShareReminder words={words} />}
          {saveInstead ? (
            <FileOffer onSave={saveInstead} />
          ) : (
            <LinkOffer link={link} message={message} />
          )}
        </Dialog>
      )}
    </>
  );
}

/** @param {{ onSave: () => void }} props */
function FileOffer({ onSave }) {
  return (
    <>
      <p>
        {tr("This is too large for a link. Share it as a file, which opens under More options.")}
      </p>
      <button type="button" class="primary" onClick={onSave}>
        {tr("Save the file")}
      </button>
    </>
  );
}

/** @param {{ link: string, message?: string }} props */
function LinkOffer({ link, message }) {
  const input = useRef(/** @type {(HTMLInputElement & HTMLTextAreaElement) | null} */ (null));
  const [status, setStatus] = useState("");
  const found = usePublicAddress();
  const url = found ? (found.address || here) + withLanguage(link) : "";
  const share = async () => {
    const copied = input.current && (await copy(input.current));
    const done = message ? tr("Copied. Paste it anywhere.") : tr("Link copied. Paste it anywhere.");
    setStatus(copied ? done : tr("Press Copy to copy the link."));
  };
  useLayoutEffect(() => {
    if (url) share();
  }, [url]);
  return (
    <>
      {!found && <Starting />}
      {found?.address && !message && <QrCode text={url} />}
      <div class="link">
        {message ? (
          <textarea
            ref={input}
            readOnly
            rows={7}
            value={`${message}\n${url}`}
            aria-label={tr("Your result")}
          />
        ) : (
          <input ref={input} readOnly value={url} aria-label={tr("Link")} />
        )}
        <button type="button" onClick={share}>
          {tr("Copy")}
        </button>
      </div>
      <p role="status">{status}</p>
      <PublicAddressField />
    </>
  );
}

/** @param {{ text: string }} props */
function QrCode({ text }) {
  const code = usePythonAnswer("share.qr_code", { text });
  if (code === null) return <p class="hint">{tr("This link is too long for a QR code.")}</p>;
  if (!code) return <div class="qr" />;
  return (
    <svg class="qr" viewBox={`0 0 ${code.side} ${code.side}`} role="img" aria-label={tr("QR code")}>
      <path d={code.runs.map(([x, y, width]) => `M${x} ${y}h${width}v1h${-width}z`).join("")} />
    </svg>
  );
}
