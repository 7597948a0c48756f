// The switch between languages. A page keeps one language, so changing it starts the page again.

import "./language-switch.css";
import { useState } from "preact/hooks";
import { tr } from "../messages.js";
import { catalogue, language, languageProblem } from "../python/language.js";
import { Dialog } from "../ui/dialog.jsx";
import { chooseLanguage } from "../ui/language-choice.js";
import { Alert } from "../ui/status.jsx";
import { hasUnsaved } from "../ui/unsaved.js";

const NO_TAB = {
  message: tr("No new tab can open here. If you choose again, your unsaved work will be lost."),
};

/** @param {{ onClick: () => void }} props Its globe is for those who cannot read its label. */
export function LanguageButton({ onClick }) {
  return (
    <button type="button" class="quiet language-button" onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8.5" />
        <ellipse cx="10" cy="10" rx="3.8" ry="8.5" />
        <path d="M1.5 10h17" />
      </svg>
      {tr("Language")}
    </button>
  );
}

/** @param {{ onClose: () => void }} props */
export function LanguageDialog({ onClose }) {
  const [isTabRefused, setTabRefused] = useState(false);
  /** @param {string} tag */
  const choose = (tag) => {
    const [mustStay, address] = [hasUnsaved() && !isTabRefused, chooseLanguage(tag)];
    if (tag === language) return onClose();
    if (mustStay) return open(address) ? onClose() : setTabRefused(true);
    history.replaceState(history.state, "", address);
    location.reload();
  };
  return (
    <Dialog title={tr("Language")} kind="language-switch" onClose={onClose}>
      <Alert problem={isTabRefused ? NO_TAB : languageProblem} />
      {catalogue.languages.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          lang={value}
          aria-pressed={value === language}
          onClick={() => choose(value)}
        >
          {label}
        </button>
      ))}
      {hasUnsaved() && !isTabRefused && (
        <p>{tr("Another language opens in a new tab, so that your unsaved work stays here.")}</p>
      )}
      <p class="hint">{tr("All but English are model-translated, and may have mistakes.")}</p>
    </Dialog>
  );
}
