// Splitting into sentences and tokens, and tagging, beside wink-nlp.

import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { load } from "yomeru";
import { articles, printTable, readSource, time } from "./measure.js";

export default async function tagging() {
  const yomeru = await load();
  const wink = winkNLP(model, ["sbd", "pos"]);
  const inputs = { Article: articles(), Novel: [readSource("texts/moby-dick.txt")] };
  const rows = [];
  for (const [name, texts] of Object.entries(inputs)) {
    /** @param {number} round */
    const text = (round) => texts[round % texts.length] ?? "";
    const [ours = NaN, theirs = NaN] = await time([
      (round) => yomeru.tagText(text(round)),
      (round) => wink.readDoc(text(round)),
    ]);
    rows.push({
      Input: name,
      "Yomeru, ms": ours,
      "wink-nlp, ms": theirs,
      "Times as fast": theirs / ours,
    });
  }
  yomeru.close();
  printTable("Tagging", rows);
}
