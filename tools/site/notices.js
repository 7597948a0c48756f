// The site's copy of the licences: ours, the word lists', and those of the packages that it holds.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { pythonPackages } from "./python.js";

export function notices() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.keys(packages).filter(
    (folder) => folder && !packages[folder].dev && existsSync(folder),
  );
  const files = [
    "NOTICES.md",
    "LICENSE",
    "wordlists/LICENSE",
    ...["licences", "licences/in-pyodide"].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".txt"))
        .map((name) => `${folder}/${name}`),
    ),
    ...shipped.flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `${folder}/${name}`),
    ),
  ];
  const rule = "=".repeat(80);
  const sections = [
    ...files.map((file) => [file.replace("node_modules/", ""), readFileSync(file, "utf8")]),
    ...pythonPackages().map(({ name, licence }) => [name, licence]),
  ].map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text}`);
  // The mark tells browsers that this is UTF-8 when the server does not.
  return `\ufeff${sections.join("\n")}`;
}
