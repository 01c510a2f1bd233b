import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "yomeru";
import { ROOT } from "../tools/scripts/shell.js";
import { printTable, time } from "./measure.js";

export default async function learner() {
  const yomeru = await load();
  /** @type {{ items: { word: string, band: number }[] }} */
  const { items } = JSON.parse(readFileSync(join(ROOT, "data/items/bank.json"), "utf8"));
  /** @type {import("yomeru").Answer[]} */
  const answers = items
    .filter((_, index) => index % 4 === 0)
    .slice(0, 100)
    .map(({ word, band }) => ({ word, result: band <= 5 ? "correct" : "unknown" }));
  const learners = {
    "A size": { vocabularySize: 4000 },
    "Band scores": { bandScores: [5, 5, 4, 3, 2, 2, 1, 2, 1, 1, 2, 1, 1, 0, 1, 2, 1, 1, 1, 0] },
    "100 answers": { answers },
    "A profile code's result": await yomeru.readProfileCode(await yomeru.profileCode({ answers })),
  };
  const sitting = { seed: 1, words: items.map(({ word }) => word), answers: answers.slice(0, 19) };
  const times = await time([
    ...Object.values(learners).map((who) => () => yomeru.wordProbabilities(["ravine"], who)),
    () => yomeru.nextQuestion({ ...sitting, form: "quick" }),
  ]);
  const names = [...Object.keys(learners), "The quick test's next question"];
  printTable(
    "From a learner to one word's probability",
    names.map((name, index) => ({ Input: name, "Time (µs)": 1000 * (times[index] ?? NaN) })),
  );
}
