// Reads words on stdin, one a line, and prints as JSON what the npm blocklists make of them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cuss } from "cuss";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

// Lower ratings mark words that are only sometimes profane, such as "adult".
const CUSS_LIKELY_PROFANE = 2;

/** @type {string[]} */
const naughtyWords = createRequire(import.meta.url)("naughty-words/en.json");
/** @type {string[]} */
const cussWords = Object.keys(cuss).filter((word) => cuss[word] === CUSS_LIKELY_PROFANE);
/** @type {string[]} */
const candidates = readFileSync(0, "utf8").split("\n");
const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

console.log(
  JSON.stringify({
    listed: [...naughtyWords, ...cussWords],
    matched: candidates.filter((word) => matcher.hasMatch(word)),
  }),
);
