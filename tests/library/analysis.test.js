import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "yomeru";
import { assertNear } from "../support/assert.js";
import { EASY, HARD, MIDDLING, SPANISH } from "../support/texts.js";

const yomeru = await load();
const LEARNER = { vocabularySize: 4000 };
const MODELS = ["calibrated", "band-share", "cutoff"];

test("coverageProbability takes arrays and typed arrays", async () => {
  const [counts, known] = [
    [50, 41, 5, 4],
    [0.9, 0.9, 0.4, 0.4],
  ];
  assertNear(await yomeru.coverageProbability(counts, known, 0.95), 0.5184);
  assertNear(
    await yomeru.coverageProbability(Uint32Array.from(counts), Float64Array.from(known)),
    0.5184,
  );
  const distribution = await yomeru.coverageDistribution(counts, known);
  assertNear(
    distribution.slice(95).reduce((sum, mass) => sum + mass),
    0.5184,
  );
});

test("a word counts each time that it occurs, and spans point into the original", async () => {
  const text = "😀😀 The quokka saw a quokka near the quokka.";
  const learner = { vocabularySize: 5000, unknown: ["quokka"] };
  const { coverage, words, spans, tokenCount } = await yomeru.analyze(text, learner, {
    model: "cutoff",
  });
  assert.equal(tokenCount, 8);
  assert.deepEqual(coverage, { mean: 5 / 8, low: 5 / 8, high: 5 / 8 });
  assert.equal(text.slice(spans.start[1], spans.end[1]), "quokka");
  const { headword, count, known } = words[spans.word[1]];
  assert.deepEqual({ headword, count, known }, { headword: "quokka", count: 3, known: 0 });
});

test("band-share is the paper's method over the words that it reports", async () => {
  const learner = { bandScores: [5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0] };
  const { probability, words } = await yomeru.analyze(MIDDLING, learner, { model: "band-share" });
  for (const { band, known } of words) assertNear(known, learner.bandScores[band - 1] / 5);
  const columns = [words.map(({ count }) => count), words.map(({ known }) => known)];
  assertNear(probability, await yomeru.coverageProbability(...columns));
  assert.ok(probability > 0.05 && probability < 0.95);
});

for (const model of MODELS) {
  test(`${model}: analyze and wordProbabilities agree`, async () => {
    const { words, coverage, tokenCount } = await yomeru.analyze(MIDDLING, LEARNER, { model });
    const alone = await yomeru.wordProbabilities(
      words.map((word) => word.headword),
      LEARNER,
      { model },
    );
    assert.deepEqual(
      alone,
      words.map((word) => word.known),
    );
    assertNear(
      coverage.mean,
      words.reduce((sum, word) => sum + word.count * word.known, 0) / tokenCount,
    );
    assert.ok(coverage.low <= coverage.mean && coverage.mean <= coverage.high);
  });

  test(`${model}: a larger vocabulary never lowers the probability`, async () => {
    for (const text of [EASY, MIDDLING, HARD, MIDDLING.repeat(150)]) {
      let before = 0;
      for (let vocabularySize = 0; vocabularySize <= 25_000; vocabularySize += 250) {
        const { probability } = await yomeru.analyze(text, { vocabularySize }, { model });
        assert.ok(probability >= before - 1e-9, `it fell at ${vocabularySize}`);
        before = probability;
      }
    }
  });
}

test("more thresholds and the distribution come from the same call", async () => {
  const options = { thresholds: [0.95, 0.98], distribution: true };
  const { probability, probabilities, distribution } = await yomeru.analyze(
    MIDDLING,
    LEARNER,
    options,
  );
  const strict = await yomeru.analyze(MIDDLING, LEARNER, { threshold: 0.98 });
  assert.deepEqual(probabilities, [probability, strict.probability]);
  const { from, step, mass } = distribution;
  const passing = mass.filter((_, bar) => from + bar * step >= 0.95);
  assertNear(
    passing.reduce((sum, share) => sum + share),
    probability,
    0.005,
  );
});

const REFUSALS = [
  ["empty-text", /no words/, () => yomeru.analyze(" ... ", LEARNER)],
  ["not-english", /English/, () => yomeru.analyze(SPANISH, LEARNER)],
  ["too-large", /16000000/, () => yomeru.analyze("a".repeat(16_000_001), LEARNER)],
  ["bad-argument", /text must be a string/, () => yomeru.analyze(42, LEARNER)],
  ["bad-argument", /learner/, () => yomeru.analyze(EASY)],
  ["bad-argument", /threshold/, () => yomeru.analyze(EASY, LEARNER, { threshold: 95 })],
  ["bad-argument", /threshold/, () => yomeru.analyze(EASY, LEARNER, { threshold: NaN })],
  ["bad-argument", /model/, () => yomeru.analyze(EASY, LEARNER, { model: "best" })],
  ["bad-argument", /options/, () => yomeru.analyze(EASY, LEARNER, 0.98)],
  ["bad-argument", /words\[1\]/, () => yomeru.wordProbabilities(["a", 1], LEARNER)],
  ["bad-argument", /same length/, () => yomeru.coverageProbability([1, 2], [0.5])],
  ["bad-argument", /known\[1\]/, () => yomeru.coverageProbability([1, 2], [0.5, NaN])],
  ["bad-argument", /counts\[0\]/, () => yomeru.coverageProbability([1.5], [0.5])],
  ["bad-argument", /counts\[0\]/, () => yomeru.coverageProbability([-1], [0.5])],
  ["bad-argument", /counts\[0\]/, () => yomeru.coverageProbability([Infinity], [0.5])],
  ["bad-argument", /counts\[0\]/, () => yomeru.coverageProbability(["1"], [0.5])],
  ["bad-argument", /under 2\^52/, () => yomeru.coverageProbability([1e300], [0.5])],
  ["bad-argument", /2\^53/, () => yomeru.coverageProbability([4e15, 4e15, 4e15], [1, 1, 1])],
  ["empty-text", /no words/, () => yomeru.coverageProbability([], [])],
];

test("a bad call rejects with its cause, and the engine stays usable", async () => {
  const before = await yomeru.analyze(EASY, LEARNER);
  for (const [code, message, call] of REFUSALS) await assert.rejects(call(), { code, message });
  assert.deepEqual(await yomeru.analyze(EASY, LEARNER, { threshold: undefined }), before);
});

test("hostile texts get an answer or a clear refusal", async () => {
  const million = 1_000_000;
  for (const noise of [
    "a".repeat(million),
    "-".repeat(million),
    "\u0301".repeat(million),
    "\ud800 \udc00x",
    "\0",
  ]) {
    const text = `${EASY} ${noise} ravine`;
    const { spans } = await yomeru.analyze(text, LEARNER);
    assert.equal(text.slice(spans.start.at(-1), spans.end.at(-1)), "ravine");
  }
});
