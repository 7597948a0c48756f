// Turns docs/ into the pages of Help, in the order of the README's tables.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked, Renderer } from "marked";

/** The docs' examples open the copy that `make serve` starts. In Help they open this one. */
const LOCAL_COPY = "http://127.0.0.1:8000/";

/** Every language has these pages, in a folder beside its catalogue. It may have others too. */
const ALWAYS_TRANSLATED = ["start", "teachers", "lesson-union-find", "lesson-search"];

/** @returns {Record<string, string>} by name: every page in English, and those of each language */
export function helpFiles() {
  const listed = readFileSync("README.md", "utf8").split("\n## Manual")[1];
  const pages = Array.from(listed.matchAll(/\((docs\/(\w+)\/([\w-]+)\.md)\)/g), (found) => {
    const [, path, part, name] = found;
    return { path, part, name };
  });
  const english = pages.map((page) => helpPage(page, page.path, "en"));
  const files = { "help.json": JSON.stringify(english) };
  for (const file of readdirSync("languages").filter((name) => name.endsWith(".po"))) {
    const folder = basename(file, ".po");
    const lang = folder.replace("_", "-");
    const translated = pages.flatMap((page) => {
      const path = `languages/${folder}/${page.name}.md`;
      if (existsSync(path)) return [helpPage(page, path, lang)];
      if (ALWAYS_TRANSLATED.includes(page.name)) throw new Error(`${path} is missing.`);
      return [];
    });
    Object.assign(files, { [`languages/${lang}-help.json`]: JSON.stringify(translated) });
  }
  return files;
}

/**
 * @param {{ path: string, part: string, name: string }} original
 * @param {string} path of it, or of a translation
 * @param {string} lang
 * @returns {import("../../js/help/help-tab.jsx").Page}
 */
function helpPage({ part, name, ...original }, path, lang) {
  const [english, markdown] = [original.path, path].map((each) => readFileSync(each, "utf8"));
  // A link names a section by its English heading, whatever the language.
  const [anchors, headings] = [english, markdown].map(headingsIn);
  if (anchors.length !== headings.length) {
    throw new Error(`${path} must have the same headings as ${original.path}.`);
  }
  return { name, part, lang, title: headings[0], html: asHtml(markdown, name, anchors) };
}

/** @param {string} markdown */
function headingsIn(markdown) {
  return new Marked().lexer(markdown).flatMap((each) => (each.type === "heading" ? each.text : []));
}

/**
 * @param {string} markdown
 * @param {string} page its name
 * @param {string[]} anchors the English of each heading
 */
function asHtml(markdown, page, anchors) {
  let headingsDone = 0;
  const marked = new Marked({
    renderer: {
      // The site's own name is the top heading.
      heading({ tokens, depth }) {
        const id = anchors[headingsDone++]
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
        const [tag, inside] = [`h${depth + 1}`, this.parser.parseInline(tokens)];
        return `<${tag} id="help-${id}" tabindex="-1">${inside}</${tag}>`;
      },
      link(token) {
        const href = inPlace(token.href, page);
        if (!href) return this.parser.parseInline(token.tokens);
        return Renderer.prototype.link.call(this, { ...token, href });
      },
      // A wide table scrolls, so keys must reach it.
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

/**
 * @param {string} href as the docs write it
 * @param {string} page that holds it
 * @returns {string} empty for a source file, which the site does not hold
 */
function inPlace(href, page) {
  if (href.startsWith(LOCAL_COPY)) return href.slice(LOCAL_COPY.length);
  const [path, section] = href.split("#");
  if (path && !path.endsWith(".md")) return "";
  return `#/help?page=${path ? basename(path, ".md") : page}${section ? `&section=${section}` : ""}`;
}
