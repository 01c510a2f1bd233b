// Time and memory up to ten times a novel. Each figure comes from a process of its own, since wasm
// memory never shrinks.

import { fileURLToPath } from "node:url";
import { load } from "yomeru";
import { outputOf } from "../tools/scripts/shell.js";
import { printTable, readSource, time } from "./measure.js";

const SCRIPT = fileURLToPath(import.meta.url);
const CALLS = /** @type {const} */ (["analyze", "wordsToLearn", "findPassages"]);
const COPIES = [1, 3, 10];
const LEARNER = { vocabularySize: 5000 };

/**
 * Prints milliseconds, and the megabytes by which the calls raised the process's resident memory.
 * @param {(typeof CALLS)[number]} call
 * @param {number} copies
 */
async function measureOne(call, copies) {
  const novel = readSource("texts/moby-dick.txt");
  const text = novel.repeat(copies);
  const yomeru = await load();
  // Searching makes the repeated text one real string before the count starts.
  await yomeru[call](novel.slice(0, text.indexOf("whale")), LEARNER);
  const before = process.memoryUsage.rss();
  await yomeru[call](text, LEARNER);
  const megabytes = (process.memoryUsage.rss() - before) / 1e6;
  console.log(...(await time([() => yomeru[call](text, LEARNER)], 0)), megabytes);
}

export default async function scaling() {
  readSource("texts/moby-dick.txt");
  const rows = CALLS.map((call) => {
    const cells = COPIES.flatMap((copies) => {
      const figures = outputOf(process.execPath, SCRIPT, call, `${copies}`) ?? "";
      const [ms = NaN, megabytes = NaN] = figures.split(" ").map(Number);
      return [
        [`${copies}×, ms`, ms],
        [`${copies}×, MB`, megabytes],
      ];
    });
    return { Call: call, ...Object.fromEntries(cells) };
  });
  printTable("Copies of Moby-Dick in one text", rows);
}

const call = CALLS.find((name) => name === process.argv[2]);
if (process.argv[1] === SCRIPT && call) await measureOne(call, Number(process.argv[3]));
