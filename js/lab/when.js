// A date and a time, in the page's language.

/** @param {number | string} time */
export function when(time) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
