// The manual, which the build makes from docs/. It needs no Python.

import "./help.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../messages.js";
import { loadAsset } from "../python/assets.js";
import { asProblem } from "../python/failure.js";
import { language } from "../python/language.js";
import { useStore } from "../store.js";
import { visited } from "../ui/address.js";
import { Alert } from "../ui/status.jsx";
import { usePlainScreen } from "../ui/use-plain-screen.js";

/** @typedef {{ name: string, part: string, lang: string, title: string, html: string }} Page */

const PARTS = {
  manual: tr("Manual"),
  untranslated: tr("More, in English"),
  reference: tr("For programmers"),
};
const NO_SUCH_PAGE = { message: tr("Help has no such page. Choose one from the contents.") };

/** @type {Page[] | undefined} */
let loaded;

/** @type {Map<string, number[]>} How far each link was read, so that a lesson goes on from there. */
const places = new Map();

export function HelpTab() {
  const { pages, problem, retry } = usePages();
  const link = useStore(visited);
  const asked = new URLSearchParams(link.split("?")[1]);
  const page = asked.get("page")
    ? pages?.find(({ name }) => name === asked.get("page"))
    : pages?.[0];
  const hasFailed = pages ? !page : Boolean(problem);
  usePlainScreen({ isWorking: !page && !hasFailed, hasFailed });
  return (
    <main class="help">
      {pages && <Contents key={link} pages={pages} current={page} />}
      {page ? (
        <Article key={page.name} page={page} link={link} section={asked.get("section")} />
      ) : (
        <Alert problem={pages ? NO_SUCH_PAGE : problem} onRetry={retry} />
      )}
    </main>
  );
}

/** A page that is not translated stays in English. */
async function loadPages() {
  const names = ["help.json", ...(language === "en" ? [] : [`languages/${language}-help.json`])];
  /** @type {Page[][]} */
  const [english, translated = []] = await Promise.all(
    names.map(async (name) => JSON.parse(new TextDecoder().decode(await loadAsset(name)))),
  );
  return english.map((page) => {
    const isApart = page.part === "manual" && language !== "en";
    const inEnglish = isApart ? { ...page, part: "untranslated" } : page;
    return translated.find(({ name }) => name === page.name) ?? inEnglish;
  });
}

function usePages() {
  const [pages, setPages] = useState(loaded);
  const [problem, setProblem] = useState(/** @type {{ message: string } | null} */ (null));
  const load = async () => {
    setProblem(null);
    try {
      loaded ??= await loadPages();
      setPages(loaded);
    } catch (error) {
      setProblem(asProblem(error));
    }
  };
  useLayoutEffect(() => void load(), []);
  return { pages, problem, retry: load };
}

/** @param {{ pages: Page[], current: Page | undefined }} props */
function Contents({ pages, current }) {
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.open = !current || matchMedia("(min-width: 50rem)").matches;
    box.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  const parts = Object.entries(PARTS).filter(([name]) => pages.some(({ part }) => part === name));
  return (
    <details ref={box} class="contents">
      <summary>{tr("Contents")}</summary>
      {parts.map(([part, label]) => (
        <nav key={part} aria-label={label}>
          <b>{label}</b>
          {pages
            .filter((page) => page.part === part)
            .map(({ name, lang, title }) => (
              <a
                key={name}
                lang={lang}
                href={`#/help?page=${name}`}
                aria-current={name === current?.name ? "page" : undefined}
              >
                {title}
              </a>
            ))}
        </nav>
      ))}
    </details>
  );
}

/** @param {{ page: Page, link: string, section: string | null }} props */
function Article({ page, link, section }) {
  const article = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (article.current);
    const named = document.getElementById(`help-${section}`);
    (named ?? box.querySelector("h2"))?.focus({ preventScroll: true });
    // On a wide screen the article scrolls, and on a narrow one the window does.
    const [inBox, inWindow] = places.get(link) ?? [0, 0];
    box.scrollTop = inBox;
    scrollTo({ top: inWindow });
    named?.scrollIntoView();
    const note = () => places.set(link, [box.scrollTop, scrollY]);
    addEventListener("click", note, true);
    return () => removeEventListener("click", note, true);
  }, [link]);
  const origin =
    page.lang === language ? tr("Model-translated.") : tr("This page is only in English.");
  const above = language === "en" ? "" : `<p class="hint" lang="${language}">${origin}</p>`;
  // The build wrote this HTML, from our own docs and catalogues.
  const html = { __html: above + page.html };
  return <article ref={article} lang={page.lang} dangerouslySetInnerHTML={html} />;
}
