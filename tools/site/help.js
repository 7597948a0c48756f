// Turns docs/ into the pages of Help, in the order of the README's tables.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked, Renderer } from "marked";

/** The docs' examples open the copy that `make serve` starts. In Help they open this one. */
const LOCAL_COPY = "http://127.0.0.1:8000/";

/** @returns {import("../../js/help/help-tab.jsx").Page[]} */
export function helpPages() {
  const listed = readFileSync("README.md", "utf8").split("\n## Manual")[1];
  return Array.from(listed.matchAll(/\((docs\/(\w+)\/([\w-]+)\.md)\)/g), ([, path, part, name]) => {
    const markdown = readFileSync(path, "utf8");
    const title = markdown.split("\n")[0].replace(/^# /, "");
    return { name, part, title, html: asHtml(markdown, name) };
  });
}

/**
 * @param {string} markdown
 * @param {string} page its name
 */
function asHtml(markdown, page) {
  const marked = new Marked({
    renderer: {
      // The site's own name is the top heading.
      heading({ tokens, text, depth }) {
        const id = text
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
