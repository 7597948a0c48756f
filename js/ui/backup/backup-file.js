// Saves all of the user's work as one file, and restores it from one.

import { tr } from "../../messages.js";
import { callPython } from "../../python/client.js";
import { Refusal } from "../../python/failure.js";
import { download } from "../download.js";
import { readWork, storeWork } from "./work.js";

/** @typedef {import("../task.jsx").TaskOptions} TaskOptions */

const MOST_MEGABYTES = 100; // Room for several of the longest word lists.

/**
 * @param {TaskOptions} options
 * @returns {Promise<string>} what was saved
 */
export async function saveBackup(options) {
  const { text, news } = await callPython("backup.save", { here: await readWork() }, options);
  const file = new Blob([text], { type: "application/json" });
  checkSize(file); // Better to hear now than when it is needed.
  const today = new Date().toLocaleDateString("sv"); // Sweden writes dates as 2027-03-29.
  return [download(`mazeladder-backup-${today}.json`, file), news].join(" ");
}

/**
 * @param {File} file
 * @param {TaskOptions} options
 * @returns {Promise<string>} what was restored
 */
export async function restoreBackup(file, options) {
  checkSize(file);
  // Its start is enough to refuse a film that was chosen by mistake.
  const start = await textOf(file.slice(0, 1000));
  const text = /^\W*\{/.test(start) ? await textOf(file) : start;
  for (;;) {
    const here = await readWork();
    const { changes, news } = await callPython("backup.restore", { text, here }, options);
    if (here !== (await readWork())) continue; // Another tab saved something meanwhile.
    const warning = await storeWork(JSON.parse(changes));
    if (warning) throw new Refusal({ message: [news, warning].join(" ") });
    return news;
  }
}

/** @param {Blob} file */
function checkSize({ size }) {
  if (size <= MOST_MEGABYTES * 1_000_000) return;
  const message = tr("That file is too large. The limit is {limit} MB.", { limit: MOST_MEGABYTES });
  throw new Refusal({ message });
}

/**
 * Unlike `file.text()`, a FileReader heeds the mark that starts a UTF-16 file.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
