import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Learner, load, type ReadingOptions, type Yomeru } from "yomeru";
import { importFile, LIMITS, toPlainText } from "../import";
import { MEGABYTE } from "../import/limits";
import { messageOf } from "../lib/errors";
import { formatChance, formatCount, formatPercent } from "../lib/format";
import { importMessages } from "../messages/import";

export interface Job extends ReadingOptions {
  paths: string[];
  /** A learner or a profile code. */
  learner: Learner | string;
  json: boolean;
}

const HARD_WORDS_SHOWN = 10;
const FILE_ERRORS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "There is no permission to read this file.",
};

async function open(path: string): Promise<File> {
  if (path === "-") return new File([await buffer(process.stdin)], "standard input");
  if ((await stat(path)).size > LIMITS.fileBytes) {
    throw new Error(importMessages.fileTooLarge(LIMITS.fileBytes / MEGABYTE));
  }
  return new File([await readFile(path)], basename(path));
}

async function analyzeFile(
  yomeru: Yomeru,
  file: string,
  learner: Learner,
  options: ReadingOptions,
) {
  const imported = await importFile(await open(file), yomeru);
  const { title, text } = toPlainText(imported);
  const { probability, coverage, tokenCount, words } = await yomeru.analyze(text, learner, options);
  const { warning } = imported;
  return { file, title, probability, ...options, coverage, tokenCount, warning, words };
}

type Result = Awaited<ReturnType<typeof analyzeFile>>;

/** A file's name and words must not be able to send commands to the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

function describe({ file, probability, threshold, coverage, tokenCount, warning, words }: Result) {
  const hard = words
    .filter(({ known, kind }) => known < 0.5 && kind !== "damaged")
    .sort((a, b) => b.count * (1 - b.known) - a.count * (1 - a.known))
    .slice(0, HARD_WORDS_SHOWN)
    .map(({ headword }) => headword);
  const [mean, low, high] = [coverage.mean, coverage.low, coverage.high].map((share) =>
    formatPercent(share, 1),
  );
  return [
    file,
    `  Chance of knowing ${formatPercent(threshold!, 2)} of the words: ${formatChance(probability)}`,
    `  Words known: ${mean} (${low} to ${high}) of ${formatCount(tokenCount)}`,
    ...(hard.length ? [`  Hard words: ${hard.join(", ")}`] : []),
    ...(warning ? [`  Warning: ${warning}`] : []),
  ]
    .map(printable)
    .join("\n");
}

/** Prints a result for each file, and says whether all of them could be read. */
export async function analyze({ paths, learner: given, json, ...options }: Job): Promise<boolean> {
  const yomeru = await load();
  const learner = typeof given === "string" ? await yomeru.readProfileCode(given) : given;
  // A wrong option is reported once, and not as a fault of each file.
  await yomeru.analyze("the", learner, options);

  const results: (Result | { file: string; error: string })[] = [];
  let allRead = true;
  for (const file of paths) {
    try {
      const result = await analyzeFile(yomeru, file, learner, options);
      if (json) results.push(result);
      else console.log(describe(result));
    } catch (thrown) {
      const error = FILE_ERRORS[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
      console.error(printable(`yomeru: ${file}: ${error}`));
      results.push({ file, error });
      allRead = false;
    }
  }
  if (json) console.log(JSON.stringify(results));
  return allRead;
}
