// What the benchmarks share. Each file exports a default async function that prints one table.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tools/scripts/shell.js";

/** The folder of source data, which is not part of the project. */
export const SOURCES = process.env.SOURCES ?? join(ROOT, "../shared/data");

/** Says that a benchmark lacks its data or its peer; the others still run. */
export class Unavailable extends Error {}

/** @param {string} name */
export function sourcePath(name) {
  const path = join(SOURCES, name);
  if (!existsSync(path)) throw new Unavailable(`it needs ${name}: set SOURCES to the data folder`);
  return path;
}

/** @param {string} name */
export const readSource = (name) => readFileSync(sourcePath(name), "utf8");

/**
 * News articles of about 800 words.
 * @returns {string[]}
 */
export const articles = () =>
  readSource("texts/onestopenglish.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ level }) => level === "adv")
    .map(({ text }) => text);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/**
 * The median time of each job in milliseconds, after a warm-up. The jobs take turns, so that a busy
 * machine slows them alike. Each is given the number of the round, with which to vary its input.
 * @param {((round: number) => unknown)[]} jobs
 * @param {number} [seconds]
 */
export async function time(jobs, seconds = 1.5) {
  const samples = jobs.map(() => /** @type {number[]} */ ([]));
  const end = performance.now() + seconds * 1000;
  for (let round = 0; round < 6 || performance.now() < end; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job(round);
      samples[index]?.push(performance.now() - start);
    }
  }
  return samples.map((times) => median(times.slice(Math.ceil(times.length / 4))));
}

/** @param {number} value */
const rounded = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

/**
 * Prints rows as a Markdown table.
 * @param {string} title
 * @param {Record<string, string | number>[]} rows
 */
export function printTable(title, rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) =>
    columns
      .map((column) => row[column] ?? "")
      .map((cell) => (typeof cell === "number" ? rounded(cell) : cell)),
  );
  const lines = [columns, columns.map(() => "---"), ...cells].map(
    (row) => `| ${row.join(" | ")} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
