import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "yomeru";
import { outputOf } from "../tools/scripts/shell.js";
import { Unavailable, articles, printTable, time } from "./measure.js";

const CORPUS = "data/simulated-essays/essays.jsonl";
const LENGTHS = [300, 10_000];

/** @param {string[]} args */
function trainer(...args) {
  const output = outputOf("cargo", "run", "-q", "--release", "-p", "yomeru-nli", "--", ...args);
  if (!output) throw new Error(`yomeru-nli ${args[0]} failed`);
  return output;
}

/** @param {string[]} args */
function peer(...args) {
  const output = outputOf("python3", "benches/peers/first_language.py", ...args);
  if (!output) throw new Unavailable("it needs Python with scikit-learn");
  return JSON.parse(output);
}

/**
 * Different texts of `length` words.
 * @param {number} length
 */
function textsOf(length) {
  const words = articles().join(" ").split(/\s+/);
  const count = Math.min(100, Math.floor(words.length / length));
  return Array.from({ length: count }, (_, n) =>
    words.slice(n * length, (n + 1) * length).join(" "),
  );
}

/**
 * @param {Buffer | undefined} pack
 * @param {string[]} texts
 */
async function timeModel(pack, texts) {
  const yomeru = await load({ packs: pack && { "first-language": pack } });
  const [milliseconds = NaN] = await time([
    (round) => yomeru.identifyLanguage(texts[round % texts.length] ?? ""),
  ]);
  yomeru.close();
  return milliseconds;
}

/** @param {string} folder */
async function identification(folder) {
  const [file, inputsFile] = [join(folder, "model.pack"), join(folder, "inputs.json")];
  const inputs = LENGTHS.map(textsOf);
  writeFileSync(inputsFile, JSON.stringify(inputs));
  const theirs = peer("identify", CORPUS, inputsFile);
  const [grams, paper] = [["--features", "words:1-4,characters:2-4"], []].map((options) => {
    trainer("train", CORPUS, "--out", file, ...options);
    return readFileSync(file);
  });
  const rows = [];
  for (const [index, texts] of inputs.entries()) {
    const [ours, { alone, together }] = [await timeModel(grams, texts), theirs[index]];
    rows.push({
      Words: LENGTHS[index] ?? 0,
      "Word and character n-grams, ms": ours,
      "scikit-learn, ms": alone,
      "Times faster": alone / ours,
      "scikit-learn in a batch, ms": together,
      "Shipped model, ms": await timeModel(undefined, texts),
      "Paper's features with the parse, ms": await timeModel(paper, texts),
    });
  }
  printTable("identifyLanguage", rows);
}

/** @param {string} folder */
function training(folder) {
  const rows = [["--features", "words:1-2"], []].map((options, index) => {
    const matrix = join(folder, `matrix-${index}`);
    const ours = JSON.parse(trainer("time-svm", CORPUS, "--out", matrix, ...options));
    const theirs = peer("train", matrix);
    return {
      Matrix: `${ours.rows} × ${ours.columns}`,
      "Yomeru, s": ours.seconds,
      "LinearSVC, s": theirs.seconds,
      "Times faster": theirs.seconds / ours.seconds,
      "Objectives differ by": Math.abs(ours.objective / theirs.objective - 1).toExponential(0),
    };
  });
  printTable("Training the SVM", rows);
}

export default async function firstLanguage() {
  const folder = mkdtempSync(join(tmpdir(), "yomeru-"));
  try {
    await identification(folder);
    training(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
