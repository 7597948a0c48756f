// The switch between languages. A page keeps one language, so changing it starts the page again.

import "./language-switch.css";
import { tr } from "../messages.js";
import { catalogue, language, languageProblem } from "../python/language.js";
import { Dialog } from "../ui/dialog.jsx";
import { chooseLanguage } from "../ui/language-choice.js";
import { Alert } from "../ui/status.jsx";
import { hasUnsaved } from "../ui/unsaved.js";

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
  /** @param {string} tag */
  const choose = (tag) => {
    const [mustStay, address] = [hasUnsaved(), chooseLanguage(tag)];
    onClose();
    if (tag === language) return;
    if (mustStay) return void open(address);
    history.replaceState(history.state, "", address);
    location.reload();
  };
  return (
    <Dialog title={tr("Language")} kind="language-switch" onClose={onClose}>
      <Alert problem={languageProblem} />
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
      {hasUnsaved() && (
        <p>{tr("Another language opens in a new tab, so that your unsaved work stays here.")}</p>
      )}
      <p class="hint">{tr("All but English are model-translated, and may have mistakes.")}</p>
    </Dialog>
  );
}
