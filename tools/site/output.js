// The files of the site being built.

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

export class Output {
  /** @type {Map<string, Buffer>} */
  files = new Map();

  /**
   * Adds a file whose address must not change.
   * @param {string} url
   * @param {string | Uint8Array} content
   */
  add(url, content) {
    const bytes = Buffer.from(content);
    this.files.set(url, bytes);
    return { url, size: bytes.length };
  }

  /**
   * Adds a file named after its content, so that no page can load one from another version.
   * @param {string} path
   * @param {string | Uint8Array} content
   */
  addAsset(path, content) {
    const { name, ext } = parse(path);
    return this.add(`assets/${name}-${digest(content, "hex").slice(0, 10)}${ext}`, content);
  }

  /** What the service worker keeps. It refuses a file that does not match its digest. */
  precache() {
    return [...this.files].map(([url, bytes]) => ({
      url,
      revision: url.startsWith("assets/") ? null : digest(bytes, "hex").slice(0, 10),
      integrity: `sha256-${digest(bytes, "base64")}`,
    }));
  }

  /** @param {string} folder */
  writeTo(folder) {
    rmSync(folder, { recursive: true, force: true });
    for (const [url, bytes] of this.files) {
      mkdirSync(dirname(join(folder, url)), { recursive: true });
      writeFileSync(join(folder, url), bytes);
    }
  }
}

/**
 * @param {string | Uint8Array} content
 * @param {"hex" | "base64"} encoding
 */
export function digest(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}
