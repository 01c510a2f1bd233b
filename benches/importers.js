// Each importer on an article, a novel and ten novels, and the ranking of a shelf.

import { load } from "yomeru";
import { docxOf, epubOf, pdfOf } from "../tests/support/files.js";
import { importSource } from "../tests/support/source.js";
import { articles, printTable, readSource, time } from "./measure.js";

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {string[]} paragraphs */
const htmlOf = (paragraphs) => paragraphs.map((text) => `<p>${escaped(text)}</p>`).join("\n");

/** @param {string[]} paragraphs */
const linesOf = (paragraphs) => paragraphs.flatMap((text) => text.match(/\S.{0,80}(?= |$)/g) ?? []);

/**
 * @param {string[]} items
 * @param {number} size
 */
const groupsOf = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** @param {number} second */
const clock = (second) => new Date(second * 1000).toISOString().slice(11, 23).replace(".", ",");

/** @type {Record<string, (paragraphs: string[]) => string | Uint8Array>} */
const WRITERS = {
  txt: (paragraphs) => paragraphs.join("\r\n\r\n"),
  md: (paragraphs) => paragraphs.join("\n\n"),
  html: (paragraphs) => `<html><body><a href="/">Home</a>${htmlOf(paragraphs)}</body></html>`,
  epub: (paragraphs) =>
    epubOf(Object.fromEntries(groupsOf(paragraphs, 40).map((page, id) => [id, htmlOf(page)]))),
  docx: (paragraphs) =>
    docxOf(paragraphs.map((text) => `<w:p><w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`).join("")),
  pdf: (paragraphs) =>
    pdfOf(groupsOf(linesOf(paragraphs.map((text) => text.replace(/[^ -~]/g, "'"))), 60)),
  srt: (paragraphs) =>
    groupsOf(linesOf(paragraphs), 2)
      .map((lines, cue) => `${cue}\n${clock(cue)} --> ${clock(cue + 1)}\n${lines.join("\n")}\n`)
      .join("\n"),
};

async function timeImporters() {
  const { importFile } = await importSource("www/import/index.ts");
  /** @param {string} text */
  const paragraphsOf = (text) => text.split("\n").filter((line) => line.trim());
  const novel = paragraphsOf(readSource("texts/pride-and-prejudice.txt"));
  const texts = [paragraphsOf(articles()[0] ?? ""), novel, Array(10).fill(novel).flat()];

  const rows = [];
  for (const [format, write] of Object.entries(WRITERS)) {
    const files = texts.map((text) => new File([Buffer.from(write(text))], `a.${format}`));
    const jobs = files.map((file) => () => importFile(file));
    const [article = NaN, one = NaN, ten = NaN] = await time(jobs, 0);
    rows.push({ format, article, novel: one, "ten novels": ten, "ten / one": ten / one });
  }
  printTable("Opening a file (ms)", rows);
}

async function timeShelf() {
  const yomeru = await load();
  const pool = articles();
  const texts = Array.from({ length: 500 }, (_, index) => pool[index % pool.length] ?? "");
  const [ms = NaN] = await time([
    (round) => yomeru.rankTexts(texts, { vocabularySize: 4000 + round }),
  ]);
  yomeru.close();
  printTable("Ranking a shelf", [{ articles: texts.length, ms }]);
}

export default async function () {
  await timeImporters();
  await timeShelf();
}
