import { load } from "yomeru";
import { articles, median, printTable, readSource, time } from "./measure.js";

const LEARNER = { vocabularySize: 3000 };

export default async function () {
  const yomeru = await load();
  const [article = ""] = articles();
  const novel = readSource("texts/pride-and-prejudice.txt");

  /** @param {string} text */
  async function wordsOf(text) {
    const { words, spans } = await yomeru.analyze(text, LEARNER);
    const all = Array.from(spans.start, (start, index) => ({ start, end: spans.end[index] ?? 0 }));
    const hard = all.filter((_, index) => (words[spans.word[index] ?? 0]?.known ?? 1) < 0.5);
    return { all, hard, headwords: words.map(({ headword }) => headword) };
  }
  const [inArticle, inNovel] = [await wordsOf(article), await wordsOf(novel)];

  /**
   * A card for another word in each round.
   * @param {import("yomeru").Yomeru} engine
   * @param {string} text
   * @param {{ start: number, end: number }[]} spans
   */
  const card = (engine, text, spans) => (/** @type {number} */ round) => {
    const { start = 0, end = 0 } = spans[(round * 7919) % spans.length] ?? {};
    return engine.explain(text, start, end, "ja");
  };

  const firstCards = [];
  for (let round = 0; round < 9; round++) {
    const fresh = await load();
    await fresh.analyze(article, LEARNER);
    const start = performance.now();
    await card(fresh, article, inArticle.hard)(round);
    firstCards.push(performance.now() - start);
    fresh.close();
  }

  /** @type {[string, (round: number) => unknown][]} */
  const jobs = [
    ["`lookUp`", (round) => yomeru.lookUp(inNovel.headwords[round % 2000] ?? "a", "ja")],
    ["A card in an article", card(yomeru, article, inArticle.all)],
    ["A card in a novel", card(yomeru, novel, inNovel.all)],
    [
      `Meanings above an article's ${inArticle.hard.length} hard words`,
      () => yomeru.glossesIn(article, inArticle.hard, "ja"),
    ],
  ];
  const times = await time(jobs.map(([, job]) => job));
  const [glossary = NaN] = await time([() => yomeru.glosses(inNovel.headwords, "ja")]);
  printTable("Word card, with Japanese translations", [
    { Call: "The first card, which unpacks the tagger and its pieces", ms: median(firstCards) },
    ...jobs.map(([name], index) => ({ Call: name, ms: times[index] ?? NaN })),
    { Call: `\`glosses\` for a novel's ${inNovel.headwords.length} words`, ms: glossary },
  ]);
  yomeru.close();
}
