import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { load } from "yomeru";
import { articles, printTable, readSource, time } from "./measure.js";

/** Someone who took the full test, and knows about 4,000 families. */
const LEARNER = { bandScores: [5, 5, 4, 3, 2, 2, 1, 2, 1, 1, 2, 1, 1, 0, 1, 2, 1, 1, 1, 0] };
const BEGINNER = { vocabularySize: 1500 };

export default async function analysis() {
  const yomeru = await load();
  const tokeniser = winkNLP(model, []);
  const news = articles();
  const article = (/** @type {number} */ round) => news[round % news.length] ?? "";
  const novel = readSource("texts/moby-dick.txt");
  const inputs = {
    "An article": news,
    "A story": [readSource("texts/holmes/02-the-redheaded-league.txt")],
    "Pride and Prejudice": [readSource("texts/pride-and-prejudice.txt")],
    "Moby-Dick": [novel],
  };

  const rows = [];
  for (const [name, texts] of Object.entries(inputs)) {
    const text = (/** @type {number} */ round) => texts[round % texts.length] ?? "";
    const [ours = NaN, peer = NaN] = await time([
      (round) => yomeru.analyze(text(round), LEARNER),
      (round) => tokeniser.readDoc(text(round)),
    ]);
    const [study = NaN, hardStudy = NaN, passages = NaN] = await time([
      (round) => yomeru.wordsToLearn(text(round), LEARNER),
      (round) => yomeru.wordsToLearn(text(round), BEGINNER),
      (round) => yomeru.findPassages(text(round), LEARNER),
    ]);
    rows.push({
      Text: name,
      "analyze, ms": ours,
      "wink-nlp tokenising, ms": peer,
      "Times faster": peer / ours,
      "wordsToLearn, ms": study,
      "wordsToLearn for a beginner, ms": hardStudy,
      "findPassages, ms": passages,
    });
  }
  printTable("One text", rows);

  const shelf = Array.from({ length: 500 }, (_, index) => article(index));
  const learners = Array.from({ length: 200 }, (_, index) => ({
    bandScores: LEARNER.bandScores.map((score, band) =>
      Math.max(0, score - ((index >> (band % 8)) & 1)),
    ),
    l1: ["es", "de", "ja", "zh"][index % 4],
  }));
  const jobs = {
    "rankTexts, 500 articles": () => yomeru.rankTexts(shelf, LEARNER),
    "analyzeClass, 200 learners by 50 articles": () =>
      yomeru.analyzeClass(news.slice(0, 50), learners),
    "wordsToTeach, 200 learners, an article": () => yomeru.wordsToTeach(article(0), learners),
    "wordsToTeach, 200 learners, Moby-Dick": () => yomeru.wordsToTeach(novel, learners),
  };
  const times = await time(Object.values(jobs));
  printTable(
    "Many texts or learners",
    Object.keys(jobs).map((job, index) => ({ Job: job, ms: times[index] ?? NaN })),
  );
}
