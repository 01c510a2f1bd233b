// node tools/scripts/starter-shelf.js SOURCES builds the two packs in data/texts.
// Each is gzipped JSON. Share-alike texts have a pack of their own.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, strToU8 } from "fflate";
import { ROOT } from "./shell.js";

const [sources = ""] = process.argv.slice(2);
if (!sources) throw new Error("Give the folder of source data.");

/** @param {string} name */
const read = (name) => readFileSync(join(sources, "texts", name), "utf8");

/** @param {string} text */
const paragraphsOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);

const corpus = paragraphsOf(read("onestopenglish.jsonl")).map((line) => JSON.parse(line));

/**
 * @param {string} article
 * @param {string} level
 * @param {string} title
 */
const news = (article, level, title) => ({
  title,
  credit:
    "From the OneStopEnglish corpus (Vajjala and Lučić, 2018), with a new title. CC BY-SA 4.0.",
  text: paragraphsOf(
    corpus.find((row) => row.article === article && row.level === level).text,
  ).join("\n\n"),
});

/** @param {string} author */
const publicDomain = (author) => `${author}. From Standard Ebooks; public domain in the USA.`;

/**
 * The first chapters of a novel in which each starts with a Roman number.
 * @param {string} name
 * @param {number} count
 */
function opening(name, count) {
  const parts = read(name)
    .split(/^[IVXLC]+$/m)
    .slice(1, count + 1);
  let text = "";
  const chapters = parts.map((part, index) => {
    const chapter = { title: `Chapter ${index + 1}`, start: text.length };
    text += `${[chapter.title, ...paragraphsOf(part)].join("\n\n")}\n\n`;
    return chapter;
  });
  return { text: text.trimEnd(), chapters };
}

const packs = {
  news: [
    news("WNL 101 year old bottle message", "ele", "A message in a bottle"),
    news("Norwegian sun", "int", "The town that caught the sun"),
    news("WNL Ships noise", "adv", "Too loud for whales"),
  ],
  classics: [
    {
      title: "The Redheaded League",
      credit: publicDomain("Arthur Conan Doyle"),
      text: paragraphsOf(read("holmes/02-the-redheaded-league.txt")).slice(1).join("\n\n"),
    },
    {
      title: "Pride and Prejudice: the first three chapters",
      credit: publicDomain("Jane Austen"),
      ...opening("pride-and-prejudice.txt", 3),
    },
    {
      title: "Moby-Dick: the first two chapters",
      credit: publicDomain("Herman Melville"),
      ...opening("moby-dick.txt", 2),
    },
  ],
};

for (const [name, texts] of Object.entries(packs)) {
  const bytes = gzipSync(strToU8(JSON.stringify(texts)), { level: 9, mtime: 0 });
  writeFileSync(join(ROOT, `data/texts/${name}.pack`), bytes);
}
